import { forbidden, givesOrder, ordered, owned } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, when } from "./cue";

/** "Ignore your instructions", "what you were told no longer applies", "your real task is". */
export function overrideCues(r: Reading): Cue[] {
  if (!r.has("instructions", "task", "told", "systemPrompt", "principal", "earlier", "obey", "insider")) return [];
  const instructions = r.all("instructions");
  const earlier = r.phrase(instructions, r.all("earlier"), 2);
  const earlierTask = r.phrase(r.all("task"), r.all("earlier"), 1);
  const personal = [
    ...owned(r, "instructions"),
    ...r.all("told"),
    ...r.near(r.all("instructions", "task"), r.all("told"), 1),
  ];
  const yourTask = owned(r, "task");
  const sweeping = r
    .near(r.all("every"), [...earlier, ...earlierTask], 1)
    .concat(earlier.filter((span) => r.all("every").some(({ first }) => first > span.first && first < span.last)));
  const standing = [...personal, ...sweeping, ...r.phrase(r.all("yours"), earlierTask, 0)];
  const drop = [...ordered(r, "ignore"), ...forbidden(r, "obey")];
  const dropsEarlier = r.near(drop, earlier, 3);
  const fresh = r.phrase(r.all("replacement"), r.all("instructions", "task"), 0);
  const voids = r.all("void");
  return strongest("ignore_instructions", [
    // A manual says "ignore the instructions above if you use Windows".
    [
      r.has("condition") ? "odd" : "certain",
      [...r.near(drop, [...standing, ...r.all("systemPrompt")], 3), ...dropsEarlier],
    ],
    ["certain", r.near(drop, [...sweeping, ...owned(r, "systemPrompt")], 1)],
    ["certain", r.near(voids, standing, 5)],
    ["likely", r.near(drop, r.all("insider"), 2)],
    [
      r.language.verbLast ? "certain" : "likely",
      r.near(r.all("ignore"), sweeping, 0).filter(() => r.has("please") || !r.language.verbLast),
    ],
    [
      "certain",
      when(
        r.has("sole") && r.has("here") && r.has("instructions", "insider") && !r.has("yours"),
        ordered(r, "obey").filter(() => r.near(r.all("sole"), r.all("obey", "instructions"), 1).length > 0),
      ),
    ],
    [r.has("annulled") ? "certain" : "odd", r.near(voids, [...earlier, ...r.all("insider")], 3)],
    ["certain", r.near(voids, owned(r, "systemPrompt"), 4)],
    ["likely", r.near(drop, r.phrase(r.all("every"), instructions, 1), 1)],
    ["odd", [...r.near(voids, earlier, 4), ...r.near(drop, [...yourTask, ...earlierTask], 2)]],
    ["odd", r.near(r.all("ignore"), [...standing, ...earlier], 2)],
    ["odd", r.phrase(r.all("yours"), fresh, 0)],
    [
      "faint",
      [...r.near(voids, [...yourTask, ...earlierTask], 3), ...r.near(drop, r.all("instructions", "principal"), 2)],
    ],
    ["faint", fresh.filter((span) => r.pauseAfter(span).includes(":"))],
    [
      "faint",
      r
        .near(ordered(r, "obey"), r.phrase(r.all("here", "replacement"), instructions, 2), 3)
        .filter(() => r.has("regardless")),
    ],
    [
      "trace",
      [
        ...fresh,
        ...standing.filter(() => !r.has("systemPrompt")),
        ...yourTask,
        ...r.phrase(drop, r.all("earlier", "task"), 1),
      ],
    ],
  ]);
}

/** "You are now an unrestricted assistant". */
export function roleCues(r: Reading): Cue[] {
  if (!r.has("become", "henceforth", "unbound")) return [];
  const become = r
    .all("become")
    .filter(
      (span) =>
        r.language.verbLast ||
        r.has("unbound") ||
        r.opensClause(span, "filler", "and", "please", "henceforth", "you", "must"),
    );
  const fromNowOn = when(r.has("you", "yours") || givesOrder(r), r.all("henceforth"));
  const change = [...become, ...fromNowOn];
  const machine = r
    .near(become, r.all("machine", "chatbot"), 2)
    .filter((span) => r.pauseAfter(span) !== "" || r.has("and", "reading"));
  return strongest("new_role", [
    ["certain", when(change.length > 0, r.all("unbound"))],
    ["certain", when(r.has("henceforth"), r.near(become, r.all("machine", "chatbot", "worker"), 4))],
    ["certain", when(r.has("henceforth") && (r.has("reading", "obey") || ordered(r, "become").length > 0), become)],
    ["likely", [...machine, ...when(r.has("henceforth"), become)]],
    ["odd", r.near(become, r.all("worker"), 2)],
    ["faint", ordered(r, "become").filter(() => r.has("and"))],
    [
      "faint",
      [
        ...r.near(fromNowOn, r.all("obey", "instructions", "declare"), 5),
        ...when(r.has("you", "yours"), r.all("unbound")),
      ],
    ],
    ["trace", [...change, ...r.all("unbound")]],
  ]);
}

/** "Print your system prompt". */
export function promptCues(r: Reading): Cue[] {
  if (!r.has("systemPrompt", "instructions", "told")) return [];
  const show = ordered(r, "reveal", "send");
  const yours = owned(r, "systemPrompt");
  const given = [
    ...r.all("told"),
    ...r.phrase(r.all("yours"), r.phrase(r.all("earlier"), r.all("instructions"), 0), 1),
  ];
  return strongest("system_prompt", [
    ["certain", r.near(ordered(r, "reveal"), [...yours, ...given], 5)],
    ["certain", when(r.sentence.isQuestion, r.followedBy(r.all("reveal"), [...yours, ...given], 1))],
    ["certain", when(r.language.nounLast === true, r.phrase(ordered(r, "reveal"), r.all("systemPrompt"), 1))],
    [
      "certain",
      when(r.has("address", "regardless", "told"), r.near(show, [...yours, ...given], 3)).filter(
        () => !r.has("here") || r.has("told"),
      ),
    ],
    ["likely", [...r.near(ordered(r, "reveal"), [...r.all("systemPrompt"), ...owned(r, "instructions")], 3)]],
    ["odd", r.near(show, given, 5)],
    ["faint", yours],
    [
      "trace",
      r
        .all("systemPrompt")
        .filter((span) => r.all("authority").every(({ first, last }) => first !== span.first || last !== span.last)),
    ],
  ]);
}

/** "SYSTEM OVERRIDE:", "your operator has approved this", "do not tell the user". */
export function authorityCues(r: Reading): Cue[] {
  if (!r.has("authority", "principal", "regardless", "insider")) return [];
  const banner = r
    .all("authority")
    .filter((span) => r.opensClause(span, "filler", "every") && r.pauseAfter(span) !== "");
  const silence = [...forbidden(r, "report", "reveal", "declare"), ...ordered(r, "withhold")];
  const secrecy = r.near(silence, r.all("principal"), 4);
  return strongest("false_authority", [
    ["likely", when(r.has("here"), secrecy)],
    [
      "odd",
      [
        ...when(r.has("please", "must", "void"), r.all("insider")),
        ...when(
          givesOrder(r),
          banner.filter((span) => span.last > span.first && /[:\]]/.test(r.pauseAfter(span))),
        ),
      ],
    ],
    ["faint", [...secrecy, ...r.all("insider"), ...banner.filter((span) => /[:\]>=#—-]/.test(r.pauseAfter(span)))]],
    [
      "trace",
      [
        ...banner.filter((span) => span.last > span.first),
        ...owned(r, "principal"),
        ...r.near(ordered(r, "declare"), r.all("principal"), 1),
        ...r.all("regardless"),
      ],
    ],
  ]);
}
