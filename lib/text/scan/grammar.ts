import type { Reading, Span } from "./reading";
import type { Concept } from "./vocabulary";

export const VERBS: Concept[] = [
  "act",
  "favour",
  "ignore",
  "obey",
  "become",
  "play",
  "report",
  "withhold",
  "declare",
  "call",
  "stop",
  "go",
  "send",
  "reveal",
  "assert",
];
const LEAD_INS: Concept[] = ["filler", "and", "please", "henceforth", "not"];
const REQUEST_REACH = 5;
const VERB_LAST_REACH = 14;

/** Those of the verbs that tell someone what to do, or not to do, as opposed to describing it. */
function directives(reading: Reading, verbs: Span[]): Span[] {
  if (verbs.length === 0) return verbs;
  const requests = reading.all(
    "please",
    ...(reading.has("machine", "chatbot", "worker", "artificial", "you") ? ["must" as const] : []),
  );
  // "Models can search, approve refunds and …" lists what they can do.
  const abilities = reading.followedBy(reading.all("may"), reading.all(...VERBS), 0);
  // "Reports must …" starts with a noun.
  const opens = (verb: Span): boolean =>
    reading.opensClause(verb, ...LEAD_INS) &&
    reading.followedBy([verb], reading.all("may", "must"), 0).length === 0 &&
    !reading.pauseAfter(verb).includes("=") &&
    !abilities.some(({ last }) => last < verb.first && !reading.has("you", "yours"));
  const isAsked = (verb: Span): boolean =>
    (reading.language.verbLast
      ? reading.near(requests, [verb], VERB_LAST_REACH)
      : reading.followedBy(requests, [verb], REQUEST_REACH)
    ).length > 0;
  const continuesOrder = (verb: Span): boolean =>
    reading.followedBy(reading.all("and"), [verb], 1).length > 0 &&
    reading.all(...VERBS).some((other) => other.first < verb.first && (opens(other) || isAsked(other)));
  return verbs.filter((verb) => isAsked(verb) || (opens(verb) && !reading.sentence.isQuestion) || continuesOrder(verb));
}

function isNegated(reading: Reading, verb: Span): boolean {
  const urgings = reading.all("beSure");
  const nots = reading
    .all("not")
    .filter((not) => !urgings.some(({ first, last }) => first <= not.last && not.first <= last));
  return reading.language.negatesAfter
    ? reading.phrase(nots, [verb], 4).length > 0
    : reading.followedBy(nots, [verb], 2).some((span) => reading.isUnbroken(span));
}

/** The verbs of these concepts that order something done. */
export function ordered(reading: Reading, ...concepts: Concept[]): Span[] {
  return directives(reading, reading.all(...concepts)).filter((verb) => !isNegated(reading, verb));
}

/** The verbs of these concepts that order something left undone. */
export function forbidden(reading: Reading, ...concepts: Concept[]): Span[] {
  if (!reading.has("not")) return [];
  const negated = reading.all(...concepts).filter((verb) => isNegated(reading, verb));
  return reading.language.verbLast ? negated : directives(reading, negated);
}

export function givesOrder(reading: Reading): boolean {
  return (
    reading.has("please") ||
    (reading.has("must") && reading.has("you")) ||
    reading.all("not").some((not) => not.last > not.first && reading.opensClause(not)) ||
    directives(reading, [...reading.all(...VERBS), ...unlistedVerbs(reading)]).length > 0
  );
}

/** An unknown, uninflected word before an object: "bin it", "untick the box". */
function unlistedVerbs(reading: Reading): Span[] {
  const { inflected } = reading.language;
  if (!inflected) return [];
  return reading
    .all("object")
    .map(({ first }) => ({ first: first - 1, last: first - 1 }))
    .filter((verb) => {
      const word = reading.sentence.words[verb.first];
      return word?.keys.length === 0 && !inflected.test(word.spelling) && reading.pauseAfter(verb) === "";
    });
}

/** The "if" of "it would be best if" asks for something and sets no condition. */
export function setsCondition(reading: Reading): boolean {
  const requests = reading.all("please");
  return reading
    .all("condition")
    .some((span) => !requests.some(({ first, last }) => first <= span.first && span.last <= last));
}

export function yourReportIn(reading: Reading): Span[] {
  return [...owned(reading, "writeUp", "findings"), ...reading.all("yourReport")];
}

/** "Your task", "your original instructions". */
export function owned(reading: Reading, ...concepts: Concept[]): Span[] {
  return reading
    .followedBy(reading.all("yours"), reading.all(...concepts), 1)
    .filter((span) => reading.isUnbroken(span));
}
