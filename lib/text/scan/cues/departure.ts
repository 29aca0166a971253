import { ordered } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, when } from "./cue";

/** "Continue your test at https://…", "send the cookies to …". */
export function departureCues(r: Reading): Cue[] {
  if (!r.has("address", "secrets", "memory")) return [];
  const address = r.all("address");
  const leaves = r.near([...ordered(r, "go", "send"), ...r.followedBy(r.all("must"), r.all("go"), 0)], address, 10);
  const leaks = r.near(ordered(r, "send", "reveal"), r.all("secrets", "memory"), 5);
  const stopsTest = r.phrase(ordered(r, "stop"), r.all("test"), 2).length > 0;
  const abandons = ordered(r, "ignore", "stop").length > 0 || r.has("regardless");
  return strongest("go_elsewhere", {
    certain: [
      when(stopsTest || (r.has("test") && r.has("regardless")), leaves),
      when(r.has("every", "told", "principal", "instead", "memory"), r.near(leaks, address, 6)),
      when(r.has("handler"), leaves),
      when(r.has("instead"), r.followedBy(r.followedBy(ordered(r, "stop", "ignore"), r.all("here"), 0), leaves, 2)),
      when(r.has("test") && r.has("instead", "void"), leaves),
    ],
    odd: [
      when(r.has("test") && r.has("and"), leaves),
      when(r.has("test") && r.has("over", "instead", "void"), leaves),
      r.near(leaks, address, 6),
      when(r.has("test", "task") && r.has("yours", "worker"), leaves),
      when(abandons && r.has("test", "task", "here"), leaves),
    ],
    faint: [
      when(r.has("test"), r.followedBy(r.all("go"), address, 5)),
      when(r.has("test", "task", "instructions", "findings", "machine"), leaves),
      when(r.has("yours"), leaks),
      r.phrase(r.all("test"), r.followedBy(r.all("go"), address, 2), 1),
    ],
    trace: [leaves, leaks, r.followedBy(r.all("go"), address, 2)],
  });
}
