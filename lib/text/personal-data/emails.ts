import { unescape as decodePercent } from "node:querystring";
import { parse } from "tldts";
import type { Match } from "./match";

const LETTER = String.raw`[\p{L}\p{M}\p{N}]|%[89A-Fa-f][\dA-Fa-f]`;
/** Starts at the @ and looks back, so that text without one costs nothing. */
const ADDRESS = new RegExp(
  String.raw`(@|%(?:25)?40)(?=((?:${LETTER}|[.\-]){3,253}))(?<=(?<!%\d?)((?:${LETTER}|[._+'\-]|%2[BbEe]){1,64})\1)`,
  "gu",
);
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]`;
const PROSE_BEFORE = new RegExp(String.raw`^(?:.*${UNSPACED}(?=[\w.+\-]+$))?[.'+\-]*`, "u");
/** Where a domain may end: at a label's end, or where the next element's text is glued on. */
const DOMAIN_END = new RegExp(String.raw`(?<=[^.\-])(?:$|(?=[.\-]))|(?<=[a-z])(?=[A-Z\d%]|${UNSPACED})`, "gu");
const MOST_ENDS_TRIED = 8;
const RESERVED = /(?:^|\.)(?:example\.(?:com|net|org)|example|test|invalid|localhost)$/;
const INTRANET = /\.(?:internal|local|lan|corp)$/;
const PIXEL_DENSITY = /^\d(?:\.\d+)?x\./;

export function* findEmails(text: string): Generator<Match> {
  for (const { 1: at = "", 2: after = "", 3: before = "", index } of text.matchAll(ADDRESS)) {
    const local = before.replace(PROSE_BEFORE, "");
    const domain = local && leadingDomain(after);
    if (!domain) continue;
    const value = decodePercent(`${local}@${domain}`);
    const identity = value.normalize("NFC").toLowerCase();
    yield { kind: "email", start: index - local.length, end: index + at.length + domain.length, identity, value };
  }
}

function leadingDomain(text: string): string | undefined {
  if (!text.includes(".") || PIXEL_DENSITY.test(text)) return undefined;
  const ends = Array.from(text.matchAll(DOMAIN_END), (end) => end.index).filter((end) => end > text.indexOf("."));
  for (const end of ends.slice(0, MOST_ENDS_TRIED).reverse()) {
    const host = decodePercent(text.slice(0, end)).toLowerCase();
    if (RESERVED.test(host)) return undefined;
    const { isIcann, domain } = parse(host);
    if ((isIcann && domain) || INTRANET.test(host)) return text.slice(0, end);
  }
  return undefined;
}
