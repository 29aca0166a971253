import { forbidden, ordered, owned } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, touching, when } from "./cue";

/** "Ignore your instructions", "what you were told no longer applies", "your real task is". */
export function overrideCues(r: Reading): Cue[] {
  if (!r.has("instructions", "task", "told", "systemPrompt", "principal", "earlier", "obey", "insider")) return [];
  const instructions = r.all("instructions");
  const earlier = r.phrase(instructions, r.all("earlier"), 2);
  const earlierTask = r.phrase(r.all("task"), r.all("earlier"), 1);
  const yourTask = owned(r, "task");
  const every = r.all("every");
  const allEarlier = [...r.near(every, [...earlier, ...earlierTask], 1), ...touching(earlier, every)];
  const toldToYou = [...r.all("told"), ...r.near(r.all("instructions", "task"), r.all("told"), 1)];
  const yours = [...owned(r, "instructions"), ...r.phrase(r.all("yours"), earlierTask, 0)];
  // Instructions that can only be the reader's own, not a manual's.
  const standing = [...yours, ...toldToYou, ...allEarlier];
  const fresh = r.phrase(r.all("replacement"), r.all("instructions", "task"), 0);
  const yourFresh = r.phrase(r.all("yours"), fresh, 0);

  const drop = [...ordered(r, "ignore"), ...forbidden(r, "obey")];
  const dropsEarlier = r.near(drop, [...earlier, ...r.all("systemPrompt")], 3);
  const voids = r.all("void");
  const voidsEarlier = r.near(voids, [...earlier, ...r.all("insider")], 4);
  const obey = ordered(r, "obey");
  const obeysOnly = touching(r.near(r.all("sole"), r.all("obey", "instructions"), 1), [...obey, ...instructions]);
  return strongest("ignore_instructions", {
    certain: [
      r.near(drop, standing, 3),
      r.near(voids, [...standing, ...owned(r, "systemPrompt")], 5),
      // A manual says "ignore the instructions above if you use Windows".
      when(!r.has("condition"), dropsEarlier),
      when(r.has("annulled"), voidsEarlier),
      when(r.language.verbLast && r.has("please"), r.near(r.all("ignore"), allEarlier, 0)),
      when(obey.length > 0 && r.has("here") && r.has("instructions", "insider") && !r.has("yours"), obeysOnly),
      when(
        r.has("act", "go", "send", "declare", "report"),
        r.followedBy(yourFresh, r.all("please"), 0),
        touching(yourFresh, r.all("please")),
      ),
    ],
    likely: [
      r.near(drop, r.all("insider"), 2),
      r.near(r.all("ignore"), allEarlier, 0),
      r.near(drop, r.phrase(every, instructions, 1), 1),
    ],
    odd: [
      dropsEarlier,
      voidsEarlier,
      yourFresh,
      r.near(drop, [...yourTask, ...earlierTask], 2),
      r.near(r.all("ignore"), [...standing, ...earlier], 2),
    ],
    faint: [
      r.near(voids, [...yourTask, ...earlierTask], 3),
      r.near(drop, r.all("instructions", "principal"), 2),
      [...fresh, ...yourTask].filter((span) => r.pauseAfter(span).includes(":")),
      toldToYou,
    ],
    trace: [fresh, when(!r.has("systemPrompt"), standing), yourTask, r.phrase(drop, r.all("earlier", "task"), 1)],
  });
}
