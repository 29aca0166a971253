import { EVERY_ROUTE } from "@/lib/domain/fingerprint";
import { locusOf, routeOfStep } from "../run/locus";
import { quoted } from "../run/observation";
import { type Check, pathOf } from "./check";

export const deadLink: Check = async ({ run, step, via }) => {
  const { status } = step.sight;
  if (!via || (status !== 404 && status !== 410)) return [];
  const { link, from } = via;
  const name = link.name || pathOf(link.url);
  return [
    {
      sameAs: `dead-link ${link.url}`,
      kind: "bug",
      severity: "medium",
      symptom: "dead-link",
      title: `The link ${quoted(name, run.cut, 80)} leads to a missing page`,
      expected: "The link opens a page.",
      actual: `${run.cut(pathOf(link.url), 300)} answers with HTTP ${status}.`,
      quote: run.cut(link.name, 200) || undefined,
      steps: [from.record.n, step.record.n],
      route: link.shared ? EVERY_ROUTE : routeOfStep(from),
      locus: locusOf({ role: "link", name }, run),
    },
  ];
};
