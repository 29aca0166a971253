import validator from "validator";
import { digitsOf, type Match } from "./match";

const GAP = String.raw`(?:[ \u00A0\u2009\u202F\u2010-\u2013+-]|%20)`;
const GAPS = new RegExp(GAP, "g");

/** A look-ahead, so that a number in front of a card does not use up the card's first group. */
const CARD = new RegExp(
  String.raw`(?<![\da-f]|\d\.(?=\d{5})|[a-f\d]{4}-|_)(?=[2-6])` +
    String.raw`(?=(\d{14,19}|\d{4}${GAP}\d{6}${GAP}\d{4,5}|\d{4}(?:${GAP}\d{4}){2}${GAP}\d{2,4})(?![\da-f])(${GAP}\d{3}\b)?)`,
  "g",
);
/** Maestro and Mir, which validator does not list. */
const OTHER_ISSUERS = /^(?:5018|5020|5038|5893|6304|6759|676[1-3]|220[0-4])\d{12,15}$/;

export function* findCards(text: string): Generator<Match> {
  for (const { 1: groups = "", 2: fifthGroup = "", index } of text.matchAll(CARD)) {
    const spelling = [groups, groups + fifthGroup].find((candidate) => isCard(cardDigits(candidate)));
    if (!spelling) continue;
    const digits = cardDigits(spelling);
    yield { kind: "card", start: index, end: index + spelling.length, identity: digits, value: digits };
  }
}

function cardDigits(spelling: string): string {
  return digitsOf(spelling.replace(GAPS, ""));
}

function isCard(digits: string): boolean {
  return validator.isCreditCard(digits) || (OTHER_ISSUERS.test(digits) && validator.isLuhnNumber(digits));
}

const IBAN = new RegExp(String.raw`(?<![a-z\d](?<!iban))(?=([a-z]{2}\d\d(?:${GAP}?[a-z\d]){11,31}))`, "gi");
const GROUP_END = /(?<=[a-zA-Z\d])(?![a-zA-Z\d])|(?<=\d)(?=[A-Z][a-z])/g;
const IBAN_COUNTRIES = new Set<string>(validator.ibanLocales);
const SHORTEST_IBAN = 15;

export function* findIbans(text: string): Generator<Match> {
  for (const { 1: candidate = "", index } of text.matchAll(IBAN)) {
    if (!IBAN_COUNTRIES.has(candidate.slice(0, 2).toUpperCase())) continue;
    // The candidate runs on into the words that follow it.
    for (const { index: length } of candidate.matchAll(GROUP_END)) {
      const iban = candidate.slice(0, length).replace(GAPS, "").toUpperCase();
      if (iban.length < SHORTEST_IBAN || !validator.isIBAN(iban)) continue;
      yield { kind: "iban", start: index, end: index + length, identity: iban, value: iban };
      break;
    }
  }
}
