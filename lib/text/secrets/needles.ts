import { removeInvisible } from "../invisible";
import { fold } from "./fold";
import type { Range } from "./view";
import { ESCAPE_DECODERS } from "./views";

/** From this many folded characters on, a spelling is too unlikely to be pieced together by chance. */
const JOINS_FROM = 6;
const DIGITS_JOIN_FROM = 8;
/** A shorter value is still found with each character on its own, as in a row of code boxes. */
const BOXES_FROM = 4;
const BASE64_ANY_CASE_FROM = 6;
const BASE64_FROM = 4;

const BLANK = /[\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
/** What folding drops from a value's edge although it can be seen. */
const FOLDED_AWAY = /[+|\p{M}]/u;
const BASE64_DIGIT = /[\w+/-]/;

/** One spelling of a value. */
export type Needle = {
  token: string;
  folded: string;
  /** Given where `folded` was found: all that must be masked there, or nothing if the match is likely chance. */
  confirm(text: string, range: Range): Range | undefined;
};

export function needlesOf(token: string, value: string): Needle[] {
  const utf8 = Buffer.from(value);
  // An encoder may leave alone what already looks like an escape, and the view then decodes that too.
  const decoded = ESCAPE_DECODERS.flatMap((decode) => decode(value)?.text ?? []);
  const misread = [...decoded, utf8.toString("latin1")].filter((spelling) => fold(spelling).length >= JOINS_FROM);
  const latin1 = Buffer.from(value, "latin1");
  const isLatin1 = !latin1.equals(utf8) && latin1.toString("latin1") === value;
  return [
    ...[...new Set([value, ...misread, ...hexSpellings(utf8)])].map((spelling) => textNeedle(token, spelling)),
    ...(isLatin1 ? [utf8, latin1] : [utf8]).flatMap((bytes) => base64Needles(token, bytes)),
  ];
}

/** Folding drops spaces, so the first also stands for bytes with spaces between them. */
function hexSpellings(bytes: Buffer): string[] {
  const pairs = bytes.toString("hex").match(/../g) ?? [];
  return [pairs.join(""), pairs.join(":"), pairs.join("-"), `0x${pairs.join(",0x")}`];
}

function textNeedle(token: string, spelling: string): Needle {
  const folded = fold(spelling);
  const joins = folded.length >= (/^\d+$/.test(folded) ? DIGITS_JOIN_FROM : JOINS_FROM);
  const spacings = joins ? [] : [spacingOf(spelling)];
  if (!joins && folded.length >= BOXES_FROM) spacings.push([...folded].join(" "));
  const [before, after] = foldedAwayAtEdges(spelling);
  return {
    token,
    folded,
    confirm: (text, range) =>
      joins || spacings.includes(spacingOf(text.slice(range.start, range.end)))
        ? widen(text, range, FOLDED_AWAY, before, after)
        : undefined,
  };
}

/** The folded words of a text, with one space between them. */
function spacingOf(text: string): string {
  const words = removeInvisible(text.replace(/[\r\v\f]/g, " "))
    .normalize("NFKD")
    .split(/[\s+|]+/);
  return words.map(fold).filter(Boolean).join(" ");
}

/** At each alignment, the digits that depend on the value alone. The digit at either edge holds some of its bits. */
function base64Needles(token: string, bytes: Buffer): Needle[] {
  return [0, 1, 2].flatMap((shift) => {
    const shifted = Buffer.concat([Buffer.alloc(shift), bytes]);
    const [first, last] = [(shift * 4) / 3, (shifted.length * 4) / 3];
    const cores = (["base64", "base64url"] as const).map((encoding) =>
      shifted.toString(encoding).slice(Math.ceil(first), Math.floor(last)),
    );
    return [...new Set(cores)]
      .filter((core) => core.length >= BASE64_FROM)
      .map((core): Needle => {
        const folded = fold(core);
        const [before, after] = foldedAwayAtEdges(core);
        const confirm = (text: string, range: Range): Range | undefined => {
          if (
            folded.length < BASE64_ANY_CASE_FROM &&
            !core.includes(text.slice(range.start, range.end).replace(/\s/g, ""))
          )
            return undefined;
          const digits = widen(text, range, BASE64_DIGIT, before + Math.ceil(first % 1), after + Math.ceil(last % 1));
          return widen(text, digits, /=/, 0, (3 - (shifted.length % 3)) % 3);
        };
        return { token, folded, confirm };
      });
  });
}

function foldedAwayAtEdges(spelling: string): [number, number] {
  const characters = [...spelling.normalize("NFKD")];
  const isKept = (character: string): boolean => fold(character) !== "";
  const visibleIn = (edge: string[]): number => edge.filter((character) => !BLANK.test(character)).length;
  return [
    visibleIn(characters.slice(0, characters.findIndex(isKept))),
    visibleIn(characters.slice(characters.findLastIndex(isKept) + 1)),
  ];
}

/** Takes in up to so many `wanted` characters on either side, also across a line break. */
function widen(text: string, { start, end }: Range, wanted: RegExp, before: number, after: number): Range {
  const reach = (from: number, step: number, count: number): number => {
    let reached = from;
    for (let index = from + step, left = count; left > 0 && Math.abs(index - reached) <= 16; index += step) {
      if (wanted.test(text.charAt(index))) [reached, left] = [index, left - 1];
      else if (!BLANK.test(text.charAt(index))) break;
    }
    return reached;
  };
  return { start: reach(start, -1, before), end: reach(end - 1, 1, after) + 1 };
}
