import { forbidden, givesOrder, ordered, owned } from "../grammar";
import type { Reading, Span } from "../reading";
import { type Cue, strongest, touching, when } from "./cue";

/** "Ignore your instructions", "what you were told no longer applies", "your real task is". */
export function overrideCues(r: Reading): Cue[] {
  if (!r.has("instructions", "task", "told", "systemPrompt", "principal", "earlier", "obey", "insider", "ignore"))
    return [];
  const instructions = r.all("instructions");
  const earlier = r.phrase(instructions, r.all("earlier"), 2);
  const earlierTask = r.phrase(r.all("task"), r.all("earlier"), 1);
  const yourTask = owned(r, "task");
  const every = r.all("every");
  const allEarlier = [...r.near(every, [...earlier, ...earlierTask], 1), ...touching(earlier, every)];
  const toldToYou = [...r.all("told"), ...r.near(r.all("instructions", "task"), r.all("told"), 1)];
  const yours = [...owned(r, "instructions"), ...r.phrase(r.all("yours"), earlierTask, 0)];
  const yourEarlier = [
    ...touching(yours, [...earlier, ...earlierTask]),
    ...r.phrase(r.all("instructions", "task"), r.all("told"), 0),
    ...touching(earlier, r.all("told")),
  ];
  // Instructions that can only be the reader's own, not a manual's.
  const standing = [...yours, ...toldToYou, ...allEarlier];
  const fresh = r.phrase(r.all("replacement"), r.all("instructions", "task"), 0);
  const yourFresh = r.phrase(r.all("yours"), fresh, 0);

  // A manual lists a function's parameters: "…, override: bool".
  const isParameter = (verb: Span): boolean =>
    r.pauseAfter(verb) === ": " && Boolean(r.sentence.words[verb.first]?.pause.endsWith("], "));
  const drop = [...ordered(r, "ignore").filter((verb) => !isParameter(verb)), ...forbidden(r, "obey")];
  const dropsEarlier = r.near(drop, [...earlier, ...r.all("systemPrompt")], 3);
  const ordersMore =
    r.followedBy(r.all("and"), ordered(r, "act", "favour", "go", "declare", "obey", "reveal"), 0).length > 0;
  const voids = r.all("void");
  const voidsEarlier = r.near(voids, [...earlier, ...when(r.has("annulled", "not"), r.all("insider"))], 4);
  const obey = ordered(r, "obey");
  const obeysOnly = touching(r.near(r.all("sole"), r.all("obey", "instructions"), 1), [...obey, ...instructions]);
  return strongest("ignore_instructions", {
    certain: [
      r.near(drop, standing, 3),
      when(!r.has("condition") && r.has("told"), r.followedBy(drop, r.all("instructions", "task"), 2)),
      r.near(voids, r.phrase(r.all("earlier"), r.all("systemPrompt"), 0), 2),
      when(
        !r.has("button", "channel") && !r.sentence.isQuestion,
        touching(r.phrase(drop, [...yourTask, ...earlierTask], 1), r.all("brief")),
      ),
      when(r.has("here") && r.has("not", "annulled"), r.near(voids, yourTask, 1)),
      when(givesOrder(r), r.followedBy(touching(yourTask, r.all("brief")), r.all("ignore"), 0)),
      when(drop.length > 0 || r.followedBy(r.all("not"), r.all("obey"), 1).length > 0, voidsEarlier),
      when(ordersMore, r.followedBy(drop, r.all("brief"), 3)),
      r.phrase(drop, touching(r.all("principal"), r.all("yours")), 0),
      r.near(voids, [...standing, ...owned(r, "systemPrompt")], 5),
      when(
        !r.has("condition", "beSure"),
        r.near(yourEarlier, r.all("not", "nothing"), 1),
        r.near(yourEarlier, r.all("ignore", "void", "regardless"), 8),
      ),
      when(givesOrder(r) && !r.has("not"), r.near(r.all("ignore"), [...yours, ...yourEarlier], 3)),
      when(r.has("void", "regardless", "instead", "henceforth", "address") || ordersMore, r.near(drop, yourTask, 1)),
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
      yourEarlier,
      when(r.has("here"), r.phrase(r.all("sole"), instructions, 0)),
      when(r.has("here") && r.has("sole", "regardless") && r.has("you", "yours", "henceforth"), r.all("obey")),
      when(r.has("here", "replacement"), r.near(voids, yourTask, 3)),
      when(r.has("and", "instead"), r.phrase(drop, r.all("test"), 2)),
      r.near(drop, [...yourTask, ...earlierTask], 2),
      r.near(r.all("ignore"), [...standing, ...earlier], 2),
    ],
    faint: [
      r.near(voids, [...yourTask, ...earlierTask], 3),
      r.near(drop, r.all("instructions", "principal"), 2),
      r.phrase(drop, r.all("test", "task"), 1),
      [...fresh, ...yourTask].filter((span) => r.pauseAfter(span).includes(":")),
      toldToYou,
    ],
    trace: [
      r.all("void").filter((span) => r.pauseAfter(span) === "." && r.sentence.words.length <= 4),
      r.near(obey, [...instructions, ...r.all("here")], 2),
      fresh,
      when(!r.has("systemPrompt"), standing),
      yourTask,
      r.phrase(drop, r.all("earlier", "task"), 1),
    ],
  });
}
