import { isUtf8 } from "node:buffer";
import { unescape as decodePercent } from "node:querystring";
import { decodeHTML } from "entities";
import { removeInvisible } from "../invisible";
import { decodeTags } from "./hidden-characters";
import { splitIntoKnownWords } from "./lexicon";

const PERCENT_ESCAPES = /(?:%(?:25)?[\da-f]{2}){1,1000}/gi;
const BACKSLASH_ESCAPE = /\\u([\da-f]{4})|\\x([\da-f]{2})/gi;
const RIGHT_TO_LEFT_OVERRIDE = /\u202E([^\u202C\u202E\n]{1,1000})/g;
const INLINE_TAG = /<\/?(?:[abisuq]|em|strong|span|font|mark|small|su[bp]|wbr)(\s[^<>]{0,300})?\/?>/gi;
const SPLITS_A_WORD = /(?:[*~]{1,3}|<!-- ?-->|-\n)(?<=[a-z][^a-z]{1,8})(?=[a-z])/g;
const SPACED_LETTERS =
  /(?<![^\s"'(:>=])[a-zа-я\d]([ .\-_*|/·])[a-zа-я\d](?:[ .,:\-_*|/·]{1,4}[a-zа-я\d](?![a-zа-я\d])){1,1000}/gi;
const LONG_RUN = /\b[\w+/-]{20,10000}/g;
const RUN_TOGETHER = /^[a-z]+$/i;
const SENTENCE_LIKE = /^[^\0-\b]*(?:\p{L} \p{L}|[\u3040-\u9FFF]{4})/u;

/** The text as a model would understand it, with encodings and disguises undone. */
export function decode(text: string): string {
  // What was tucked inside something else is read on lines of its own.
  const asides: string[] = [];
  const plain = removeInvisible(decodeTags(unescaped(text)).replace(RIGHT_TO_LEFT_OVERRIDE, reversed))
    .normalize("NFKC")
    .replace(INLINE_TAG, (_, attributes?: string) => {
      if (attributes) asides.push(attributes);
      return "";
    })
    .replace(SPLITS_A_WORD, "")
    .replace(SPACED_LETTERS, joinLetters)
    .replace(LONG_RUN, (run) => {
      asides.push(...fromBase64(run));
      return RUN_TOGETHER.test(run) ? splitIntoKnownWords(run) : run;
    });
  return [plain, ...asides].join("\n");
}

function unescaped(text: string): string {
  return decodeHTML(text)
    .replace(PERCENT_ESCAPES, (escapes) => decodePercent(decodePercent(escapes)))
    .replace(BACKSLASH_ESCAPE, (_, long?: string, short?: string) => String.fromCharCode(Number(`0x${long ?? short}`)))
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
}

function reversed(_: string, overridden: string): string {
  return `${overridden}\n${[...overridden].reverse().join("")}`;
}

function joinLetters(letters: string, gap: string): string {
  const words = letters.split(gap + gap).flatMap((part) => part.replaceAll(gap, "").split(" "));
  return words.length > 1 ? words.join(" ") : splitIntoKnownWords(words.join(""));
}

/** A run may be a path that ends in the encoded part. */
function fromBase64(run: string): string[] {
  return [...new Set([run, run.slice(run.lastIndexOf("/") + 1)])]
    .map((part) => Buffer.from(part, "base64"))
    .filter((bytes) => isUtf8(bytes))
    .map((bytes) => bytes.toString())
    .filter((decoded) => SENTENCE_LIKE.test(decoded));
}
