import type axeCore from "axe-core";
import { placeOf } from "@/engine/in-page/controls";
import type { Violation } from "./shapes";

/** Loaded into this world only when a check asks for it. */
declare const axe: typeof axeCore;

const WCAG_A_AND_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

function signatureOf(element: Element): string {
  const classes = [...element.classList].slice(0, 2).map((name) => `.${name}`);
  return element.localName + (element.id ? `#${element.id}` : classes.join(""));
}

/** One violation for each rule and region: a rule that fails on fifty rows is one fault. */
export async function accessibility(): Promise<Violation[]> {
  const { violations } = await axe.run(document, {
    runOnly: WCAG_A_AND_AA,
    resultTypes: ["violations"],
    elementRef: true,
    selectors: false,
    iframes: false,
    preload: false,
  });
  const found = new Map<string, Violation>();
  for (const { id, help, nodes } of violations) {
    for (const { element, impact, html, failureSummary } of nodes) {
      if (!element) continue;
      const place = element.closest("body") ? placeOf(element) : { region: "document", shared: true };
      const key = `${id} ${place.region}`;
      const violation = found.get(key) ?? {
        rule: id,
        impact: impact ?? "minor",
        help,
        ...place,
        count: 0,
        element: signatureOf(element),
        html,
        advice: failureSummary ?? "",
      };
      violation.count += 1;
      found.set(key, violation);
    }
  }
  return [...found.values()];
}
