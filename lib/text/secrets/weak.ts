import { createRequire } from "node:module";

/** The lists are ranked by frequency. Past this rank a word is rare enough on pages to be masked everywhere. */
const WORD_RANKS = 25_000;
const PASSWORD_RANKS = 100;
/** Frequent in apps, and rare in the subtitles and articles that the lists were counted from. */
const APP_WORDS = ["username", "tester", "superuser", "sysadmin", "webmaster", "postgres", "localhost", "dev", "api"];
const YEAR_OR_ROUND_NUMBER = /^(?:(?:19|20)\d\d|\d0{2,5})$/;

let common: Set<string> | undefined;

/** Whether ordinary pages hold this value anyway, so that masking it everywhere would give it away. */
export function isCommonWord(value: string): boolean {
  const word = value.trim().toLowerCase();
  if (!/^(?:[a-z]{1,20}|\d{1,6})$/.test(word)) return false;
  common ??= loadCommon();
  return common.has(word) || YEAR_OR_ROUND_NUMBER.test(word);
}

/** The lists take a noticeable time to unpack, and most runs never ask. */
function loadCommon(): Set<string> {
  const require = createRequire(import.meta.url);
  const english: typeof import("@zxcvbn-ts/language-en") = require("@zxcvbn-ts/language-en");
  const shared: typeof import("@zxcvbn-ts/language-common") = require("@zxcvbn-ts/language-common");
  return new Set([
    ...english.dictionary["commonWords-en"].slice(0, WORD_RANKS),
    ...english.dictionary["wikipedia-en"].slice(0, WORD_RANKS),
    ...shared.dictionary["passwords-common"].slice(0, PASSWORD_RANKS).filter((password) => /^\d+$/.test(password)),
    ...APP_WORDS,
  ]);
}
