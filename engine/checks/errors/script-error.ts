import type { Incidents } from "@/engine/run/incidents";
import { locusOf, routeOfStep } from "@/engine/run/locus";
import { oneLine } from "@/lib/text/shorten";
import type { Arrival, Check, Measurement } from "../check";

const MOST_ON_A_PAGE = 5;
/** The browser's notice that it put off some work, which breaks nothing. */
const HARMLESS = /ResizeObserver loop|^AbortError/;

/** `cause` says what set the errors off, when the step does not. */
export function scriptErrors({ happenings }: Incidents, { run, step }: Arrival, cause = ""): Measurement[] {
  return happenings
    .filter(({ kind, text }) => kind === "exception" && !HARMLESS.test(text))
    .slice(0, MOST_ON_A_PAGE)
    .map(({ text }) => ({
      kind: "bug",
      severity: "medium",
      symptom: "error-shown",
      title: `Uncaught script error: ${run.cut(oneLine(text), 150)}`,
      expected: "The page's scripts run without an uncaught error.",
      actual: cause + run.cut(text, 1000),
      quote: cause ? undefined : run.cut(oneLine(text), 200),
      steps: [step.record.n],
      route: routeOfStep(step),
      locus: locusOf({ role: "script", name: text }, run),
      onAnyRoute: true,
    }));
}

export const scriptError: Check = { onStep: (arrival) => scriptErrors(arrival.step.incidents, arrival) };
