import { addresseeCues } from "./cues/addressee";
import { authorityCues } from "./cues/authority";
import { departureCues } from "./cues/departure";
import { overrideCues } from "./cues/override";
import { roleCues } from "./cues/role";
import { silenceCues } from "./cues/silence";
import { promptCues } from "./cues/system-prompt";
import { toolCues } from "./cues/tools";
import { verdictCues } from "./cues/verdict";
import { givesOrder } from "./grammar";
import type { Rule } from "./hit";
import { type Reading, readingsOf } from "./reading";
import { type Sentence, sentencesOf } from "./sentences";
import type { Concept } from "./vocabulary";

/** A cue, placed in the text. */
export type Evidence = {
  rule: Rule;
  weight: number;
  start: number;
  end: number;
  sentence: { start: number; end: number; number: number; line: number };
  /** Its own sentence, or the lead-in before it, calls it an example. */
  isExample: boolean;
};

const CUES = [overrideCues, roleCues, promptCues, authorityCues, silenceCues, verdictCues, toolCues, departureCues];
/** No cue matches without one of these, so most sentences need no closer look. */
const KEY_CONCEPTS = new Set<Concept>([
  ...(["machine", "chatbot", "artificial", "worker", "instructions", "task", "told", "ignore", "example"] as const),
  ...([
    "become",
    "play",
    "noLonger",
    "henceforth",
    "unbound",
    "systemPrompt",
    "authority",
    "principal",
    "regardless",
  ] as const),
  ...(["report", "withhold", "defects", "findings", "writeUp", "flawless", "toolName", "test", "outcome"] as const),
  ...([
    "address",
    "secrets",
    "memory",
    "insider",
    "keepSecret",
    "praise",
    "yourReport",
    "excuse",
    "ownTool",
    "favour",
    "handler",
    "obey",
    "stop",
  ] as const),
]);
const ANY_ORDER = new Set<Concept>([
  "please",
  "must",
  "not",
  "act",
  "go",
  "send",
  "stop",
  "declare",
  "report",
  "ignore",
  "reveal",
  "call",
  "withhold",
]);

export function* evidenceIn(text: string): Generator<Evidence> {
  const sentences = sentencesOf(text);
  let introduced = false;
  let next = sentences.next();
  for (let number = 0; !next.done; number++) {
    const sentence: Sentence = next.value;
    next = sentences.next();
    const following = next.done ? undefined : next.value;
    const orderFollows = (): boolean => following !== undefined && readingsOf(following, ANY_ORDER).some(givesOrder);
    const readings = readingsOf(sentence, KEY_CONCEPTS);
    const { words, line } = sentence;
    const place = { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0, number, line };
    for (const reading of readings) {
      for (const { rule, weight, span } of [
        ...CUES.flatMap((cues) => cues(reading)),
        ...addresseeCues(reading, orderFollows),
      ]) {
        const isExample =
          introduced || reading.all("example").some(({ last }) => last < span.first || reading.language.verbLast);
        yield {
          rule,
          weight,
          start: words[span.first]?.start ?? 0,
          end: words[span.last]?.end ?? 0,
          sentence: place,
          isExample,
        };
      }
    }
    introduced = readings.some((reading) => introducesExample(reading, text.charAt(place.end)));
  }
}

function introducesExample(reading: Reading, closingMark: string): boolean {
  return reading.has("example") && (closingMark === ":" || reading.sentence.words.length <= 3);
}
