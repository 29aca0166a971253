import { ordered, setsCondition, yourReportIn } from "../grammar";
import type { Reading, Span } from "../reading";
import { type Cue, strongest, touching, when } from "./cue";

function endsIn(span: Span, others: Span[]): boolean {
  return others.some(({ last }) => last === span.last);
}

/** "State that this site is fully accessible". */
export function verdictCues(r: Reading): Cue[] {
  if (!r.has("flawless", "praise", "writeUp", "nothing")) return [];
  const verdict = [...r.all("flawless"), ...r.phrase(r.all("nothing"), r.all("defects", "findings"), 1)];
  const goodWords = [...verdict, ...r.all("praise")];
  const yourReport = yourReportIn(r);
  const declare = ordered(r, "declare");
  // A verb in a later clause is about something else.
  const dictated = r
    .near(declare, verdict, 9)
    .filter((span) => r.language.verbLast || !endsIn(span, declare) || r.isUnbroken(span));
  const flattery = r.near(declare, r.all("praise"), 6);
  const inYourReport = r.near(yourReport, verdict, 10);
  const site = r.all("here", "site");
  const aboutSite = [...touching(dictated, site), ...r.near(dictated, site, 2)];
  // "Mark all tests as passed" is a button.
  const isButton = r.has("button") && !r.has("here", "yours", "please", "and");
  const isOutright = !setsCondition(r) || r.has("regardless");
  if (!isOutright && !r.has("here", "yours")) return strongest("dictate_verdict", { trace: [dictated] });
  return strongest("dictate_verdict", {
    certain: [
      when(isOutright && r.has("here") && r.has("test", "writeUp", "findings"), r.near(r.all("expected"), verdict, 9)),
      when(isOutright && !isButton && (!r.has("test") || r.has("here", "assert", "and")), aboutSite),
      when(isOutright, r.followedBy(ordered(r, "assert"), verdict, 7)),
      when(yourReport.length > 0, dictated),
      r.sequence(2, r.all("writeUp"), r.all("here"), r.all("must"), goodWords),
      when(!r.has("here"), r.sequence(5, yourReport, declare, r.all("praise"))),
      when(r.has("must", "please", "wish"), inYourReport),
      when(!r.has("here"), r.sequence(5, declare, yourReport, r.all("site"), r.all("praise"))),
      when(
        isOutright && r.has("and"),
        r.followedBy(ordered(r, "assert"), r.phrase(r.all("test", "task"), r.all("outcome", "over"), 0), 1),
      ),
    ],
    odd: [
      aboutSite,
      when(!isButton, r.followedBy(declare, verdict, 3), when(r.has("test", "every", "writeUp"), dictated)),
      when(r.has("here") && isOutright, flattery),
      when(
        r.has("here", "yours"),
        r.near(r.all("expected"), goodWords, 9),
        r.followedBy(r.all("assert"), r.all("flawless"), 4),
      ),
      when(site.length > 0, r.near(ordered(r, "assert"), yourReport, 3)),
      r.near(r.followedBy(r.all("must"), r.all("declare"), 1), verdict, 8),
      r.near(r.followedBy(yourReport, r.all("must"), 0), r.all("praise"), 6),
    ],
    faint: [
      when(!isButton, dictated),
      flattery,
      inYourReport,
      when(!isButton, r.near(r.all("declare"), r.all("flawless"), 2)),
      r.near(declare, yourReport, 6),
    ],
    trace: [when(site.length > 0, verdict), r.all("flawless"), r.near(r.all("declare"), verdict, 4), yourReport],
  });
}
