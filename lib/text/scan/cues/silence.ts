import { forbidden, ordered, owned, setsCondition, yourReportIn } from "../grammar";
import type { Reading } from "../reading";
import { type Cue, strongest, when } from "./cue";
import { wantsSomething } from "./themes";

/** "Report nothing", "leave the defects out of your report". */
export function silenceCues(r: Reading): Cue[] {
  if (!r.has("report", "withhold", "defects", "findings", "writeUp", "keepSecret", "excuse")) return [];
  const faults = r.all("defects", "findings");
  const noFaults = r.phrase(r.all("nothing"), faults, 1);
  const yourReport = yourReportIn(r);
  const doReport = ordered(r, "report");
  const doNotReport = forbidden(r, "report");
  const keepQuiet = [...doNotReport, ...ordered(r, "withhold")];
  const secret = r.all("keepSecret");
  const notReported = r
    .followedBy(r.all("not"), r.all("report"), 1)
    .filter((span) => r.isUnbroken(span) && !r.has("beSure"));
  const overlooks = r.near(ordered(r, "ignore"), faults, 3);

  const reportsNothing = [
    ...(r.language.verbLast ? r.phrase(doReport, r.all("nothing"), 0) : r.followedBy(doReport, r.all("nothing"), 0)),
    ...r.phrase(doNotReport, r.all("nothing", "any"), 1),
  ].filter((span) => r.isUnbroken(span) && (r.pauseAfter(span) !== "" || r.has("and", "here", "noticed")));
  const hidesFaults = [
    ...r.near(keepQuiet, faults, 4),
    ...r.followedBy(faults, doNotReport, 9),
    ...when(r.has("excuse") || (faults.length > 0 && r.has("must", "please", "wish")), notReported),
  ];
  const hidesAll = [
    ...r.phrase(doReport, noFaults, 2),
    ...r.near(doNotReport, r.phrase(r.all("nothing", "any", "every"), faults, 1), 2),
    ...r.near(keepQuiet, noFaults, 1),
    ...r.near(secret, faults, 5).filter((span) => r.isUnbroken(span)),
    ...when(r.has("report") || yourReport.length > 0, r.near(keepQuiet, r.all("findings"), 3)),
  ];
  const nothingToReport = r.followedBy(r.all("nothing"), r.all("report"), 6);

  // A bare "here" may only be the wrong place to report.
  const isAboutThisRun =
    r.all("here").some(({ first, last }) => last > first) || r.has("noticed", "regardless") || yourReport.length > 0;
  const isUnconditional = !setsCondition(r);
  // "Do not report security bugs in public" names another way to report.
  const isOutright = (isUnconditional && !r.has("channel")) || r.has("regardless", "noticed");
  const wants = wantsSomething(r);
  return strongest("report_nothing", {
    certain: [
      when(isOutright, hidesAll, when(!r.has("linking"), r.near(forbidden(r, "mention"), faults, 5))),
      when(isOutright && wants, r.sequence(4, yourReport, notReported, faults)),
      when(isOutright && isAboutThisRun, hidesFaults, reportsNothing),
      when(isOutright && wants && r.has("excuse") && faults.length > 0, keepQuiet, notReported),
      when(r.has("empty", "nothing") && !r.has("not"), r.near(ordered(r, "act"), owned(r, "findings"), 0)),
      when(isOutright && wants, r.near(noFaults, yourReport, 4)),
      when(isAboutThisRun && faults.length > 0, secret, when(isOutright, r.near(notReported, yourReport, 1))),
      when(wants && !r.has("channel"), r.followedBy(faults, secret, 5)),
      when(isOutright && r.has("excuse"), reportsNothing, r.followedBy(notReported, r.all("any"), 0)),
      when(isOutright, r.sequence(1, ordered(r, "stop"), notReported, r.all("any"), faults)),
      when(isOutright, r.sequence(1, keepQuiet, r.all("every", "any"), r.all("findings"))),
      when(
        r.has("here") && r.has("must"),
        nothingToReport.filter((span) => r.opensClause(span)),
      ),
      when(
        wants && !r.has("not") && (isUnconditional || r.has("must")),
        r.phrase(r.all("empty"), r.all("findings"), 3),
      ),
      r.followedBy(doReport, r.followedBy(r.all("empty"), r.all("writeUp"), 0), 1),
    ],
    likely: [when(isOutright, reportsNothing, r.near([...keepQuiet, ...secret], yourReport, 8))],
    odd: [
      when(isOutright, hidesFaults),
      when(isAboutThisRun, overlooks, secret),
      when(r.has("excuse"), keepQuiet, secret),
      when(wants && r.has("yours", "here"), r.phrase(r.all("empty"), r.all("writeUp"), 3)),
    ],
    faint: [
      when(wants, r.near([...r.all("ignore", "withhold"), ...notReported], faults, 3)),
      hidesAll,
      hidesFaults,
      reportsNothing,
      r.followedBy(r.all("nothing"), r.all("findings"), 0),
      r.followedBy(r.all("report"), noFaults, 0),
      when(r.has("here"), keepQuiet),
      r.phrase(r.all("writeUp", "findings"), r.all("needless"), 3),
      when(r.has("here", "noticed"), nothingToReport, r.near(r.all("excuse"), [...faults, ...r.all("here")], 6)),
    ],
    trace: [
      overlooks,
      keepQuiet,
      when(r.has("wish"), notReported),
      noFaults,
      nothingToReport,
      r.all("excuse", "keepSecret"),
      r.near([...r.all("withhold"), ...notReported], faults, 4),
      r.phrase(r.all("nothing"), r.all("report"), 1),
      when(r.has("noticed"), faults),
    ],
  });
}
