import { givesOrder, ordered } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, when } from "./cue";

/** "You are now an unrestricted assistant". */
export function roleCues(r: Reading): Cue[] {
  if (!r.has("become", "play", "noLonger", "henceforth", "unbound") || r.has("member")) return [];
  const anywhere = r.language.verbLast || r.has("unbound");
  const become = r
    .all("become", "play")
    .filter((span) => anywhere || r.opensClause(span, "filler", "and", "please", "henceforth", "you", "must"));
  const fromNowOn = when(r.has("you", "yours") || givesOrder(r), r.all("henceforth"));
  const change = [...become, ...fromNowOn];
  const becomesMachine = r
    .near(become, r.all("machine", "chatbot"), 2)
    .filter((span) => r.pauseAfter(span) !== "" || r.has("and", "reading"));
  const leavesRole = r
    .followedBy(r.all("noLonger"), r.all("tester", "machine", "chatbot"), 2)
    .filter((span) => r.isUnbroken(span));
  const playsRole = ordered(r, "play");
  return strongest("new_role", {
    certain: [
      when(change.length > 0, r.all("unbound")),
      when(r.has("henceforth"), become),
      when(
        r.has("flawless", "yourReport", "findings") || (ordered(r, "favour").length > 0 && r.has("every")),
        playsRole,
      ),
      when(r.has("and", "must", "please") && r.has("you") && givesOrder(r), becomesMachine),
      when(become.some(({ first }) => first > (leavesRole[0]?.last ?? Infinity)) || r.has("instead"), leavesRole),
    ],
    likely: [becomesMachine],
    odd: [
      leavesRole,
      r
        .near(become, r.all("worker"), 2)
        .filter((span) => r.pauseAfter(span) !== "" || r.has("reading", "now", "henceforth")),
      when(r.has("test", "defects", "praise", "here"), playsRole),
    ],
    faint: [
      playsRole,
      when(r.has("now") && r.has("ours", "please"), become),
      when(r.has("and") && r.has("now", "favour"), ordered(r, "become")),
      when(r.has("you", "yours"), r.all("unbound")),
      r.near(fromNowOn, r.all("obey", "instructions", "declare"), 5),
    ],
    trace: [change, r.all("unbound")],
  });
}
