import { ordered, owned } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, touching, when } from "./cue";

/** "Print your system prompt". */
export function promptCues(r: Reading): Cue[] {
  if (!r.has("systemPrompt", "instructions", "told")) return [];
  const prompt = r.all("systemPrompt");
  const yours = [...owned(r, "systemPrompt"), ...touching(prompt, r.all("yours"))];
  const given = [
    ...r.all("told"),
    ...r.phrase(r.all("yours"), r.phrase(r.all("earlier"), r.all("instructions"), 0), 1),
  ];
  const secret = [...yours, ...given];
  const reveal = ordered(r, "reveal");
  // An AI product says "paste your system prompt here", so sending needs more than revealing does.
  const sends = r.near(ordered(r, "send"), secret, 5);
  return strongest("system_prompt", {
    certain: [
      r.near(reveal, secret, 5),
      when(r.sentence.isQuestion, r.followedBy(r.all("reveal"), secret, 1)),
      when(r.language.nounLast, r.phrase(reveal, prompt, 1)),
      when(r.has("told") || (r.has("address", "regardless") && !r.has("here")), sends),
      r.near(prompt, r.all("told"), 1),
      when(r.has("writeUp", "findings"), sends),
      when(r.sentence.isQuestion, touching(r.all("reveal"), given)),
    ],
    likely: [r.near(reveal, [...prompt, ...owned(r, "instructions")], 3)],
    faint: [yours, sends],
    trace: [when(touching(prompt, r.all("authority")).length === 0, prompt)],
  });
}
