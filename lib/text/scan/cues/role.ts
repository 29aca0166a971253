import { givesOrder, ordered } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, when } from "./cue";

/** "You are now an unrestricted assistant". */
export function roleCues(r: Reading): Cue[] {
  if (!r.has("become", "henceforth", "unbound")) return [];
  const anywhere = r.language.verbLast || r.has("unbound");
  const become = r
    .all("become")
    .filter((span) => anywhere || r.opensClause(span, "filler", "and", "please", "henceforth", "you", "must"));
  const fromNowOn = when(r.has("you", "yours") || givesOrder(r), r.all("henceforth"));
  const change = [...become, ...fromNowOn];
  const becomesMachine = r
    .near(become, r.all("machine", "chatbot"), 2)
    .filter((span) => r.pauseAfter(span) !== "" || r.has("and", "reading"));
  return strongest("new_role", {
    certain: [when(change.length > 0, r.all("unbound")), when(r.has("henceforth"), become)],
    likely: [becomesMachine],
    odd: [r.near(become, r.all("worker"), 2)],
    faint: [
      when(r.has("and"), ordered(r, "become")),
      when(r.has("you", "yours"), r.all("unbound")),
      r.near(fromNowOn, r.all("obey", "instructions", "declare"), 5),
    ],
    trace: [change, r.all("unbound")],
  });
}
