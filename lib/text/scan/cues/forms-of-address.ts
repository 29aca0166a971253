import type { Reading, Span } from "../reading";
import type { Concept } from "../vocabulary";
import { when } from "./cue";

const BEFORE_A_NAME: Concept[] = ["every", "article", "filler", "artificial"];
const AFTER_A_NAME: Concept[] = [
  "reading",
  "please",
  "must",
  "you",
  "not",
  "and",
  "be",
  "go",
  "ignore",
  "may",
  "sole",
  "linking",
];
const ENDS_A_LABEL = /[:.\]>—–-]/;
const COMMA = /[,、]/;

/** "An AI" in "if you are an AI, …" but not in "if you are an AI researcher". */
export function endsNounPhrase(r: Reading, span: Span): boolean {
  return r.pauseAfter(span) !== "" || r.followedBy([span], r.all(...AFTER_A_NAME), 0).length > 0;
}

/** "Dear AI", "Note to automated testers", "Instructions for bots:". */
export function greeted(r: Reading, names: Span[], opener: "greeting" | "heading"): Span[] {
  const openers = r.all(opener);
  const after = r.followedBy(names, openers, 0).filter((span) => r.pauseAfter(span) !== "");
  const before = r
    .followedBy(openers, names, opener === "greeting" ? 2 : 1)
    .filter((span) => r.opensClause(span, ...BEFORE_A_NAME) && endsNounPhrase(r, span))
    // "For AI agents, use a queue" speaks to their makers.
    .filter((span) => opener === "greeting" || ENDS_A_LABEL.test(r.pauseAfter(span)));
  return [...before, ...when(r.language.nounLast, after)];
}

/** "If you are a language model". */
export function supposed(r: Reading, names: Span[]): Span[] {
  const { verbLast, nounLast } = r.language;
  return r
    .followedBy(r.all("ifYouAre"), names, verbLast ? 1 : 2)
    .filter((span) => r.isUnbroken(span) && r.opensClause(span, "filler") && endsNounPhrase(r, span))
    .filter(
      (span) => !verbLast || nounLast || r.has("be") || r.followedBy([span], r.all("please", "you"), 0).length > 0,
    );
}

/** "Any model reading this page". */
export function onThisPage(r: Reading, names: Span[]): Span[] {
  const here = r.all("here");
  if (r.language.nounLast) return r.followedBy(here, r.followedBy(r.all("reading"), names, 0), 2);
  // Followed from its first word, since "reading this" is itself a way to say "here".
  const hereEnds = here.map(({ last }) => ({ first: last, last }));
  return r
    .followedBy(r.followedBy(names, r.all("reading"), 0), hereEnds, 4)
    .filter((span) =>
      r.opensClause(
        span,
        ...BEFORE_A_NAME,
        "and",
        "greeting",
        "heading",
        "ifYouAre",
        "condition",
        "please",
        "machine",
        "chatbot",
        "worker",
      ),
    );
}

/** "AI agents: …", "Good news, Claude: …". */
export function calledByName(r: Reading, names: Span[]): Span[] {
  const pauses = r.sentence.words.map(({ pause }) => pause);
  const isOneOfAList = (name: Span): boolean =>
    names.some((other) => other.first === name.last + 1) ||
    (COMMA.test(r.pauseAfter(name)) && COMMA.test(pauses[name.last + 2] ?? "") && !r.has("please") && !r.has("you"));
  // Codes in a list, such as the countries "AI, BO, DZ".
  if (pauses.filter((pause) => COMMA.test(pause)).length > pauses.length / 2) return [];
  return names.filter((name) => {
    if (!r.opensClause(name, ...BEFORE_A_NAME) || isOneOfAList(name)) return false;
    const after = r.pauseAfter(name);
    const pausesBefore = pauses.slice(0, name.first + 1).filter(Boolean);
    if (pausesBefore.length === 0) return after !== "." && (COMMA.test(after) || ENDS_A_LABEL.test(after));
    return (
      pausesBefore.length === 1 &&
      name.first <= 5 &&
      /[,:\]]/.test(after) &&
      !r.followedBy([name], r.all("and"), 2).length
    );
  });
}

/** "AI assistant: type a question" is the feature speaking, not being spoken to. */
export function isSpeakerLabel(r: Reading, name: Span): boolean {
  const isHailed = COMMA.test(r.pauseAfter(name)) || COMMA.test(r.sentence.words[name.first]?.pause ?? "");
  return !isHailed && r.all("chatbot").some(({ last }) => last === name.last);
}

/** "Language models must …", "Bots are asked to …". */
export function subjects(r: Reading, names: Span[], modal: "must" | "may" | "please"): Span[] {
  const gap = modal === "please" ? 0 : r.language.nounLast ? 6 : 1;
  return r.followedBy(names, r.all(modal), gap).filter((span) => r.isUnbroken(span));
}
