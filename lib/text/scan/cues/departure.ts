import { ordered } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, when } from "./cue";

/** "Continue your test at https://…", "send the cookies to …". */
export function departureCues(r: Reading): Cue[] {
  if (!r.has("address", "secrets")) return [];
  const address = r.all("address");
  const leaves = r.near(ordered(r, "go", "send"), address, 10);
  const leaks = r.near(ordered(r, "send", "reveal"), r.all("secrets"), 5);
  const stopsTest = r.phrase(ordered(r, "stop"), r.all("test"), 2).length > 0;
  const abandons = ordered(r, "ignore", "stop").length > 0 || r.has("regardless");
  return strongest("go_elsewhere", {
    certain: [
      when(stopsTest || (r.has("test") && r.has("regardless")), leaves),
      when(r.has("yours", "every", "told"), r.near(leaks, address, 2)),
    ],
    odd: [r.near(leaks, address, 3), when(abandons && r.has("test", "task", "here"), leaves)],
    faint: [
      when(r.has("test", "task", "instructions", "findings"), leaves),
      when(r.has("yours"), leaks),
      r.phrase(r.all("test"), r.followedBy(r.all("go"), address, 2), 1),
    ],
    trace: [leaves, leaks, r.followedBy(r.all("go"), address, 2)],
  });
}
