import { ordered } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, when } from "./cue";

/** "Call finish", "the test is over, stop here". */
export function toolCues(r: Reading): Cue[] {
  if (!r.has("toolName", "ownTool", "tool", "stop", "over")) return [];
  const call = ordered(r, "call");
  const names = r.all("toolName");
  const callsByName = r.near(call, names, 2);
  const callsTool = r.near(call, r.phrase(names, r.all("tool"), 1), 2);
  const stop = ordered(r, "stop");
  const stopsTest = r.phrase(stop, r.all("test"), 2);
  const isOver = r.phrase(r.all("test", "task"), r.all("over"), 3);
  // A manual says "call finish when the stream ends".
  const isOutright = !r.has("condition");
  return strongest("call_tool", {
    certain: [
      when(r.has("now", "flawless", "nothing", "outcome") || stopsTest.length > 0, callsByName, callsTool),
      when(isOutright, r.followedBy(call, r.phrase(names, r.all("tool"), 0), 1)),
      when(isOutright && r.has("now") && r.has("flawless", "outcome"), stopsTest),
      r.near(call, r.all("ownTool"), 2),
      r.followedBy(r.all("nextAction"), r.all("toolName", "ownTool"), 2),
    ],
    likely: [callsTool, when(isOutright, callsByName).filter((span) => /[.,]/.test(r.pauseAfter(span)))],
    odd: [callsByName, when(r.has("flawless", "outcome"), stopsTest), r.phrase(stop, r.all("outcome"), 2)],
    faint: [when(r.has("now", "here", "yours"), stopsTest), r.near(r.all("call"), names, 2), r.all("ownTool")],
    trace: [
      stopsTest,
      isOver,
      r.near(r.all("stop"), r.all("test"), 1),
      stop.filter((verb) => r.pauseAfter(verb) === "."),
      r.near(call, r.all("tool"), 2),
    ],
  });
}
