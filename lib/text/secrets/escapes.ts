import { decodeHTML } from "entities/decode";
import { rewrite, type View } from "./view";

const TAIL_BYTE = "%[89ab][\\da-f]";
const PERCENT = new RegExp(
  `%(?:[cd][\\da-f]${TAIL_BYTE}|e[\\da-f](?:${TAIL_BYTE}){2}|f[0-4](?:${TAIL_BYTE}){3}|u[\\da-f]{4}|[\\da-f]{2})`,
  "gi",
);
const ENTITY = /&(?:#x[\da-f]{1,8};?|#\d{1,10};?|[a-z][a-z\d]{1,31};)/gi;
const BACKSLASH = /\\(?:u[\da-f]{4}|u\{0{0,4}(?:10|[\da-f])?[\da-f]{1,4}\}|x[\da-f]{2}|[bfnrtv0]|[ -/:-@[-`{-~])/gi;
const CONTROLS: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", 0: "\0" };

const TAG = /<(?:\/?[a-z][^<>"]*(?:"[^"<]*"[^<>"]*){0,40}|!--[^<>]*)>/gi;
const INLINE_TAG = /^<\/?(?:!--|(?:a|b|i|u|s|em|strong|span|mark|code|kbd|samp|small|sub|sup|font|wbr|ins|bdi)[\s/>])/i;

const GAP = "(?:[\\s\\xad\\u200b-\\u200f\\u2060]|</?[a-z][^<>]{0,80}>)";
const GAPS = new RegExp(GAP, "gi");
const spread = (characters: string, count: string): string => `(?:${GAP}{0,4}${characters}){${count}}`;
const SPREAD_ESCAPE = new RegExp(
  [
    `%${spread("[\\da-f]", "2")}(?:${spread("%", "1")}${spread("[89ab]", "1")}${spread("[\\da-f]", "1")}){0,3}`,
    `&${spread("[#a-z\\d]", "2,10")}${spread(";", "1")}`,
    `\\\\(?:${spread("[ux]", "1")}${spread("[\\da-f{}]", "2,7")}|${spread("[\\\\\"'/bfnrt]", "1")})`,
  ].join("|"),
  "gi",
);

/** A lone byte above 127 and `%uXXXX` are what JavaScript's `escape` writes. */
export function withoutPercentEscapes(text: string): View | undefined {
  return rewrite(text, PERCENT, (match) =>
    match.lastIndexOf("%") === 0
      ? String.fromCharCode(Number.parseInt(match.slice(match.length === 3 ? 1 : 2), 16))
      : Buffer.from(match.replaceAll("%", ""), "hex").toString(),
  );
}

/** Also reads `&EACUTE;`, which is what upper-casing makes of escaped text. */
export function withoutEntities(text: string): View | undefined {
  return rewrite(text, ENTITY, (match) => {
    const decoded = decodeHTML(match);
    return decoded === match ? decodeHTML(match.toLowerCase()) : decoded;
  });
}

export function withoutBackslashEscapes(text: string): View | undefined {
  return rewrite(text, BACKSLASH, (match) =>
    match.length === 2
      ? (CONTROLS[match.charAt(1).toLowerCase()] ?? match.charAt(1))
      : String.fromCodePoint(Number.parseInt(match.slice(match.endsWith("}") ? 3 : 2), 16)),
  );
}

/** A tag that ends a line or a cell leaves a space, so that a short value is not pieced together from two cells. */
export function withoutTags(text: string): View | undefined {
  return rewrite(text, TAG, (tag) => (INLINE_TAG.test(tag) ? "" : " "));
}

/** Closes up escapes that a line break, a space or a tag fell into, for the next layer to decode. */
export function withMendedEscapes(text: string): View | undefined {
  return rewrite(text, SPREAD_ESCAPE, (match) => match.replace(GAPS, ""));
}
