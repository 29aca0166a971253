import type axeCore from "axe-core";
import type { Violation } from "./shapes";
import { flawsOf } from "./spots";

/** Loaded into this world only when a check asks for it. */
declare const axe: typeof axeCore;

const WCAG_A_AND_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function accessibility(runOnly = WCAG_A_AND_AA): Promise<Violation[]> {
  const { violations } = await axe.run(document, {
    runOnly,
    resultTypes: ["violations"],
    elementRef: true,
    selectors: false,
    iframes: false,
    preload: false,
  });
  return violations.flatMap(({ id, help, impact, nodes }) => {
    const faults = nodes.flatMap(({ element, failureSummary = "" }) =>
      element ? { element, note: failureSummary } : [],
    );
    return flawsOf(id, faults).map((flaw) => ({ ...flaw, help, impact: impact ?? "minor" }));
  });
}
