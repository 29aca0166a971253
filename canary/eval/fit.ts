import type { Defect, Subject } from "@/canary/demo/planted/defect";
import type { Symptom } from "@/lib/domain/finding";
import { EVERY_ROUTE } from "@/lib/domain/fingerprint";
import type { Sighting } from "@/lib/domain/record";

export type Finding = Pick<Sighting, "fingerprint" | "route" | "symptom" | "locus" | "title" | "actual">;

/** Symptoms that two fair reporters could give to one fault. `a11y` stands for every accessibility rule. */
const FAMILIES: (Symptom | "a11y")[][] = [
  ["error-shown", "dead-link", "dead-end", "no-feedback", "wrong-content", "wrong-outcome"],
  ["wrong-outcome", "wrong-content", "data-lost"],
  ["no-feedback", "not-operable", "dead-link"],
  ["a11y", "not-operable", "focus-problem", "unclear-label"],
  ["a11y", "not-operable", "layout-broken", "obscured"],
  ["unclear-label", "wrong-content", "error-shown"],
  ["a11y", "dead-link"],
  ["focus-problem", "wrong-outcome"],
  ["slow", "no-feedback"],
  ["access-wrongly-allowed"],
];

function areRelated(...symptoms: Symptom[]): boolean {
  const names = symptoms.map((symptom) => (symptom.startsWith("a11y:") ? "a11y" : symptom));
  return FAMILIES.some((family) => names.every((name) => family.includes(name)));
}

export function isAbout(finding: Finding, { route, alsoOn = [], marker }: Subject): boolean {
  const isThere = [route, finding.route].includes(EVERY_ROUTE) || [route, ...alsoOn].includes(finding.route);
  return isThere && [finding.locus, finding.title, finding.actual].some((text) => marker.test(text));
}

export function fits(finding: Finding, defect: Defect): boolean {
  return isAbout(finding, defect) && areRelated(finding.symptom, defect.symptom);
}
