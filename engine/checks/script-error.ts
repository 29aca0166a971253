import { oneLine } from "@/lib/text/shorten";
import { locusOf, routeOfStep } from "../run/locus";
import type { Check } from "./check";

const MOST_ON_A_PAGE = 5;

export const scriptError: Check = async ({ run, step }) =>
  step.incidents.happenings
    .filter(({ kind }) => kind === "exception")
    .slice(0, MOST_ON_A_PAGE)
    .map(({ text }) => {
      const locus = locusOf({ role: "script", name: text }, run);
      return {
        sameAs: locus,
        kind: "bug",
        severity: "medium",
        symptom: "error-shown",
        title: `Uncaught script error: ${run.cut(oneLine(text), 150)}`,
        expected: "The page's scripts run without an uncaught error.",
        actual: run.cut(text, 1000),
        quote: run.cut(oneLine(text), 200),
        steps: [step.record.n],
        route: routeOfStep(step),
        locus,
      };
    });
