import { foldNumbers, routeOf } from "@/lib/domain/fingerprint";
import { removeInvisible } from "@/lib/text/invisible";
import { oneLine, shorten } from "@/lib/text/shorten";
import type { Control } from "../in-page/shapes";
import type { Run } from "./run";
import type { TakenStep } from "./taken-step";

type Place = { route: string; locus: string };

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

/** The route and locus of a model's claim. The model only points; both are read from what the page showed. */
export function placeOfClaim(run: Run, cited: TakenStep[], { ref, quote }: { ref?: string; quote?: string }): Place {
  const newestFirst = cited.toReversed();
  for (const step of ref ? [...newestFirst, ...run.steps.toReversed()] : []) {
    const line = step.sight.view.lines.find((candidate) => candidate.ref === ref);
    if (line)
      return { route: routeOfStep(step), locus: locusOf({ role: line.role ?? "control", name: line.text }, run) };
  }

  const wanted = comparable(quote ?? "", run);
  for (const step of wanted.length >= 3 ? newestFirst : []) {
    // The whole line, so that two personas who quote different parts of one message agree.
    const line = step.sight.view.lines.find(({ text }) => comparable(text, run).includes(wanted));
    const name = line && line.text.length <= 200 ? line.text : wanted;
    const isShown = line || comparable(step.record.observation, run).includes(wanted);
    if (isShown)
      return {
        route: routeOfStep(step),
        locus: locusOf({ role: line?.kind === "control" ? (line.role ?? "control") : "text", name }, run),
      };
  }

  const [last] = newestFirst;
  return { route: last ? routeOfStep(last) : "/", locus: last?.control ? locusOf(last.control, run) : "page" };
}
