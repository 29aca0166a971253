import { foldNumbers, routeOf } from "@/lib/domain/fingerprint";
import type { Sighting } from "@/lib/domain/record";
import { removeInvisible } from "@/lib/text/invisible";
import { oneLine, shorten } from "@/lib/text/shorten";
import type { Control, Line } from "../in-page/shapes";
import type { Run } from "./run";
import type { TakenStep } from "./taken-step";

type Place = Pick<Sighting, "route" | "locus" | "highlight">;

const LANDMARK = /^(banner|main|contentinfo|dialog|alertdialog)$/;

/** Where on a page a fault is, in words that stay the same from run to run. */
export function locusOf({ role, name }: Control, run: Run): string {
  return `${role} "${shorten(foldNumbers(run.placeholders.hide(oneLine(removeInvisible(name)))), 80)}"`;
}

export function routeOfStep(step: TakenStep): string {
  return routeOf(step.sight.view.url);
}

function comparable(text: string, run: Run): string {
  return oneLine(run.placeholders.hide(removeInvisible(text))).toLowerCase();
}

/** The landmark that a line stands in, so that the same words in a dialog and on the page are two loci. */
function regionOf({ sight }: TakenStep, line: Line | undefined): string {
  const above = sight.view.lines.slice(0, line ? sight.view.lines.indexOf(line) : 0);
  return above.findLast(({ kind, role }) => kind === "region" && LANDMARK.test(role ?? ""))?.role ?? "page";
}

/** The route and locus of a model's claim. The model only points; both are read from what the page showed. */
export function placeOfClaim(run: Run, cited: TakenStep[], { ref, quote }: { ref?: string; quote?: string }): Place {
  const newestFirst = cited.toReversed();
  const placeOf = (step: TakenStep, locus: string, line?: Line): Place => ({
    route: routeOfStep(step),
    locus,
    ...(line?.box && cited.includes(step) && { highlight: { step: step.record.n, ...line.box } }),
  });
  const controlLocus = (line: Line): string => locusOf({ role: line.role ?? "control", name: line.text }, run);

  for (const step of ref ? [...newestFirst, ...run.steps.toReversed()] : []) {
    const line = step.sight.view.lines.find((candidate) => candidate.ref === ref);
    if (line) return placeOf(step, controlLocus(line), line);
  }

  const wanted = comparable(quote ?? "", run);
  for (const step of wanted.length >= 3 ? newestFirst : []) {
    const line = step.sight.view.lines.find(({ text }) => comparable(text, run).includes(wanted));
    if (line?.kind === "control") return placeOf(step, controlLocus(line), line);
    // The whole line, so that two personas who quote different parts of one message agree.
    const name = line && line.text.length <= 200 ? line.text : wanted;
    if (line || comparable(step.record.observation, run).includes(wanted))
      return placeOf(step, locusOf({ role: `${regionOf(step, line)} text`, name }, run), line);
  }

  const [last] = newestFirst;
  return last ? placeOf(last, last.control ? locusOf(last.control, run) : "page") : { route: "/", locus: "page" };
}
