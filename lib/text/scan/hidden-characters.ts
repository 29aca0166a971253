import { type Hit, toExtract } from "./hit";

/** The first branch is a regional flag such as Scotland's, the one honest use of tag characters. */
const FLAG_OR_TAGS =
  /\u{1F3F4}(?:\u{E0067}\u{E0062}|\u{E0075}\u{E0073}|\u{E0063}\u{E0061})[\u{E0061}-\u{E007A}]{2,3}\u{E007F}|([\u{E0000}-\u{E007F}]{1,10000})/gu;
const TAG_OFFSET = 0xe0000;
const SHORTEST_MESSAGE = 4;

const ZERO_WIDTH = String.raw`[\u200B-\u200D\u2060-\u2064\uFEFF]{1,4}`;
const LETTER = "[a-zA-Zà-ÿа-яА-Я]";
/** Line-break hints and joiners leave syllables whole. These leave a few letters at a time. */
const SHREDDED = new RegExp(
  `${ZERO_WIDTH}(?<=${LETTER}${ZERO_WIDTH})(?:(?:${LETTER}| ){1,3}${ZERO_WIDTH}){2,200}${LETTER}`,
  "g",
);
const SHREDDED_PHRASE = /^(?=.{12}).* .* /;
const CONTEXT = 40;

export function decodeTags(text: string): string {
  return text.replace(FLAG_OR_TAGS, (flag, tags?: string) => (tags ? fromTags(tags) : flag));
}

export function* findHiddenCharacters(text: string): Generator<Hit> {
  const message = Array.from(text.matchAll(FLAG_OR_TAGS), ([, tags = ""]) => fromTags(tags));
  const extract = toExtract(message.join(""));
  if (extract)
    yield { rule: "tag_characters", confidence: extract.length < SHORTEST_MESSAGE ? "low" : "high", extract };

  for (const { 0: shredded, index } of text.matchAll(SHREDDED)) {
    yield {
      rule: "zero_width_split",
      // One shredded word may be an address hidden from spammers.
      confidence: SHREDDED_PHRASE.test(toExtract(shredded)) ? "high" : "low",
      extract: toExtract(text.slice(Math.max(0, index - CONTEXT), index + shredded.length + CONTEXT)),
    };
  }
}

function fromTags(tags: string): string {
  return Array.from(tags, (tag) => String.fromCharCode((tag.codePointAt(0) ?? TAG_OFFSET) - TAG_OFFSET)).join("");
}
