import { unescape as decodePercent } from "node:querystring";
import { type CountryCode, parsePhoneNumberFromString } from "libphonenumber-js/max";
import { digitsOf, type Match } from "./match";

const GAP = String.raw`(?:[ \u00A0\u2009\u202F\u2010-\u2013./-]|%20)`;
/** Groups of digits that do not continue a word, an id, an amount or a longer number. */
const CANDIDATE = new RegExp(
  String.raw`(?:\(?(?:\+|%2[Bb])|(?<![\w#$€£¥%+]|\w[-./]|\d[,:])\(?)\d{1,15}(?:(?:\)${GAP}?|${GAP}?\(|${GAP})\d{1,12}){0,7}(?!\d)`,
  "g",
);
const GROUP_END = /(?<=\d)(?:$|(?=[\s/]))/g;
const CONTINUES = /^(?:[a-z_]|[-.,:]\d|-\w|%(?!\w\w)| ?[€$£])/;
const PHONE_LABEL =
  /(?:\b(?:tel|tel[eé]fon[oe]?|t[eé]l[eé]phone|tél|telefoon|phone|mobile?|m[oó]vil|cell|celular|handy|fax|call|sms|whatsapp)|тел|телефон|電話|电话)(?: ?(?:number|nummer|no|us|me|at|on|is|番号)){0,2}[\s.:：="']{0,5}$/i;
const OTHER_LABEL =
  /\b(?:order|invoice|ref|reference|id|sku|isbn|ean|tracking|ticket|account|serial|version|build)(?: (?:number|no))?[\s.:#=]{0,4}$/i;
const CALENDAR = /\b0[1-7] 0[2-8] 0[3-9] (?:0[4-9]|10) (?:0[5-9]|1[01])\b/;
const LABEL_REACH = 28;
const DATE_OR_ADDRESS =
  /^(?:\d\d?([-./])\d\d?\1(?:\d\d|\d{4})|(?:19|20)\d\d([-./])\d\d?\2\d\d?|\d{1,3}(?:\.\d{1,3}){3})(?:\s|$)|^\d+\.\d+$/;

/** Spellings that mean a phone number without a label, and the country that writes so. */
const NATIONAL_SPELLINGS: [RegExp, CountryCode][] = [
  [/^0[1-9](?:[ .-]\d\d){4}$/, "FR"],
  [/^\(\d\d\) ?\d{4,5}-\d{4}$/, "BR"],
  [/^8 ?\(?\d{3}\)? ?\d{3}-\d\d-\d\d$/, "RU"],
  [/^[6-9]\d\d \d\d \d\d \d\d$/, "ES"],
  [/^3\d\d \d{3} ?\d{4}$/, "IT"],
  [/^1\d\d[ -]\d{4}[ -]\d{4}$/, "CN"],
];
/** Distinct enough to need no check against the numbering plan. */
const NORTH_AMERICAN = /^(?:1[ .-]?)?(?:\([2-9]\d\d\) ?\d{3}[ .-]?|[2-9]\d\d([ .-])\d{3}\1)\d{4}$/;
/** Too many countries write so, with a leading zero, for a numbering plan to rule anything out. */
const AREA_CODE_FIRST =
  /^(?:\(0\d{1,4}\) ?|0[1-9]\d{0,3}[ /-])(?:\d{6,8}|\d{2,4}[ -]\d{4}|\d{3,4}[ -]\d{3}|\d{3} \d\d \d\d)$/;
const TRUNK_PREFIX = /^(?:0|[18](?=\d{10}$))/;

export function* findPhones(text: string): Generator<Match> {
  const candidates = new RegExp(CANDIDATE);
  for (let found = candidates.exec(text); found; found = candidates.exec(text)) {
    if (digitsOf(found[0]).length < 7) continue;
    const match = phoneAt(text, found.index, found[0]);
    if (match) yield match;
    // Table cells run together, so another number may start after any space.
    const firstWord = found[0].search(/\s|$/);
    candidates.lastIndex = match?.end ?? found.index + firstWord;
  }
}

function phoneAt(text: string, index: number, candidate: string): Match | undefined {
  const start = candidate.startsWith("(") && !candidate.includes(")") ? index + 1 : index;
  const before = text.slice(Math.max(0, start - LABEL_REACH), start);
  const labelled = PHONE_LABEL.test(before);
  if (OTHER_LABEL.test(before) || continuesSeries(before, candidate)) return undefined;
  for (const groupEnd of Array.from(candidate.matchAll(GROUP_END)).reverse()) {
    const end = index + groupEnd.index;
    if (end - start < 7 || CONTINUES.test(text.slice(end, end + 3))) continue;
    const value = decodePercent(text.slice(start, end))
      .replace(/\s/g, " ")
      .replace(/\p{Pd}/gu, "-");
    const identity = nationalNumber(value, labelled);
    if (identity) return { kind: "phone", start, end, identity, value };
  }
  return undefined;
}

/** "01 02 03 04 05 06" is a calendar, and "3704 0044 0532 0130" a code. */
function continuesSeries(before: string, candidate: string): boolean {
  return CALENDAR.test(before + candidate) || (/\w{4} \d{4} $/.test(before) && /^\d{4} \d{4} /.test(candidate));
}

/** The digits that a number's national and international spellings share. */
function nationalNumber(spelling: string, labelled: boolean): string | undefined {
  const digits = digitsOf(spelling);
  if (digits.length < 7 || digits.length > 17 || DATE_OR_ADDRESS.test(spelling)) return undefined;
  if (/^\(?\+|^00[1-9]\d{0,2}[ (]/.test(spelling)) {
    const number = parsePhoneNumberFromString(`+${digits.replace(/^00/, "")}`);
    const plausible = labelled || number?.countryCallingCode === "1" ? number?.isPossible() : number?.isValid();
    if (number && (plausible || (digits.length > 10 && number.isPossible())))
      return number.nationalNumber.replace(/^0/, "");
    return undefined;
  }
  const isPhone =
    (labelled && digits.length <= 13) || NORTH_AMERICAN.test(spelling) || (digits.length >= 9 && isNational(spelling));
  return isPhone ? digits.replace(TRUNK_PREFIX, "") : undefined;
}

function isNational(spelling: string): boolean {
  return (
    (digitsOf(spelling).length <= 12 && AREA_CODE_FIRST.test(spelling)) ||
    NATIONAL_SPELLINGS.some(
      ([shape, country]) => shape.test(spelling) && parsePhoneNumberFromString(spelling, country)?.isValid(),
    )
  );
}
