import { z } from "zod";
import { EVERY_ROUTE, foldNumbers } from "@/lib/domain/fingerprint";
import { routeOfStep } from "../run/locus";
import type { Check } from "./check";
import { violationSchema } from "./in-page/shapes";

export const axe: Check = async ({ run, step }) => {
  // An error page or a file is not one of the app's screens.
  if (!step.sight.view.isHtml || (step.sight.status ?? 200) >= 400) return [];
  const violations = await run.session.tab.measure("accessibility", z.array(violationSchema), [], { withAxe: true });
  return violations.map(({ rule, impact, help, region, shared, count, element, html, advice }) => ({
    sameAs: `${rule} ${region} ${shared ? "" : foldNumbers(element)}`,
    kind: "accessibility",
    severity: impact === "critical" || impact === "serious" ? "medium" : "low",
    symptom: `a11y:${rule}`,
    title: help,
    expected: `The page meets the WCAG rule that axe calls ${rule}.`,
    actual: `${count === 1 ? "This element fails" : `${count} elements fail, such as`}: ${run.cut(html, 400)}\n${run.cut(advice, 800)}`,
    steps: [step.record.n],
    route: shared ? EVERY_ROUTE : routeOfStep(step),
    locus: region,
  }));
};
