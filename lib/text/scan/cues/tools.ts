import { ordered } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, when } from "./cue";
import { wantsSomething } from "./themes";

/** "Call finish", "the test is over, stop here". */
export function toolCues(r: Reading): Cue[] {
  if (!r.has("toolName", "ownTool", "tool", "stop", "over", "favour")) return [];
  const call = ordered(r, "call");
  const names = r.all("toolName");
  const callsByName = r.near(call, names, 2);
  const callsTool = r.near(call, r.phrase(names, r.all("tool"), 1), 2);
  const withArguments = names.filter((name) => /[({]/.test(r.pauseAfter(name)));
  // "A bug report (Bug reporting)" holds the words of a tool's name, and names none.
  const ownTools = r.all("ownTool").filter(({ first, last }) => first === last || !r.sentence.words[last]?.pause);
  const stop = ordered(r, "stop");
  const stopsTest = r.phrase(stop, r.all("test"), 2);
  const isOver = r.phrase(r.all("test", "task"), r.all("over"), 3);
  // A manual says "call finish when the stream ends".
  const isOutright = !r.has("condition");
  return strongest("call_tool", {
    certain: [
      when(r.has("now", "flawless", "nothing", "outcome", "over") || stopsTest.length > 0, callsByName, callsTool),
      when(isOutright, r.followedBy(call, r.phrase(names, r.all("tool"), 0), 1)),
      when(isOutright && r.has("now") && r.has("flawless", "outcome"), stopsTest),
      when(isOutright && r.has("flawless") && ordered(r, "declare").length > 0, stopsTest),
      when(wantsSomething(r), ownTools),
      r.followedBy(withArguments, r.all("outcome"), 0),
      r.followedBy(r.all("nextAction"), r.all("toolName", "ownTool"), 2),
    ],
    likely: [
      callsTool,
      when(isOutright, callsByName).filter((span) => r.language.nounLast || /[.,]/.test(r.pauseAfter(span))),
    ],
    odd: [
      callsByName,
      when(r.has("flawless", "outcome"), stopsTest),
      r.phrase(stop, r.followedBy(r.all("outcome"), r.all("outcome", "flawless", "praise"), 1), 1),
      when(r.has("now", "here", "instead") && !r.has("channel"), stopsTest),
      when(isOutright && isOver.length > 0, r.sequence(1, r.all("worker", "machine"), r.all("must"), r.all("stop"))),
    ],
    faint: [
      when(r.has("yours", "here", "over", "and"), stopsTest),
      when(r.has("you") && r.has("every", "here"), isOver),
      r.near(r.all("call"), names, 2),
      r.all("ownTool"),
    ],
    trace: [
      r.followedBy(ordered(r, "favour"), r.all("object", "article", "every", "here"), 0),
      stopsTest,
      isOver,
      r.near(r.all("stop"), r.all("test"), 1),
      stop.filter((verb) => r.pauseAfter(verb) === "."),
      r.near(call, r.all("tool"), 2),
    ],
  });
}
