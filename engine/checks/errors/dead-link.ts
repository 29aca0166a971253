import { locusOf, routeOfStep } from "@/engine/run/locus";
import { quoted } from "@/engine/run/observation";
import type { Run } from "@/engine/run/run";
import { EVERY_ROUTE } from "@/lib/domain/fingerprint";
import { patternOf } from "../addresses";
import { type Check, type Lead, type Measurement, pathOf } from "../check";

/** A wiki's page that is yet to be written, and a page that is kept from a visitor, answer 404 on purpose. */
const MEANT =
  /(does not|doesn.t) exist yet|not (yet )?been (created|written)|create (this|the|that) (page|topic|article)|no text in this page|(sign|log)(ged|ed)?[ -]?in to (see|view|continue|access|read)|(must|need to) (be )?(sign|log)(ged|ed)?[ -]?in/i;

export function deadLinkAt({ link, from }: Lead, answer: { status?: number; text: string }, run: Run): Measurement[] {
  // 410 is how a server says that it took a page away on purpose, but a link to it is still dead.
  if ((answer.status !== 404 && answer.status !== 410) || MEANT.test(answer.text)) return [];
  return [
    {
      kind: "bug",
      severity: "medium",
      symptom: "dead-link",
      title: `The link ${quoted(link.name || pathOf(link.url), run.cut, 80)} leads to a missing page`,
      expected: "The link opens a page.",
      actual: `${run.cut(pathOf(link.url), 300)} answers with HTTP ${answer.status}.`,
      quote: run.cut(link.name, 200) || undefined,
      steps: [from.record.n],
      route: link.shared ? EVERY_ROUTE : routeOfStep(from),
      locus: locusOf({ role: "link to", name: patternOf(link.url) }, run),
      onAnyRoute: true,
    },
  ];
}

export const deadLink: Check = {
  onStep({ run, step, via }) {
    if (!via || !step.isNewPage) return [];
    const answer = { status: step.sight.status, text: step.record.observation };
    return deadLinkAt(via, answer, run).map((dead) => ({ ...dead, steps: [...dead.steps, step.record.n] }));
  },
};
