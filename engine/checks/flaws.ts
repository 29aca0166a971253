import { EVERY_ROUTE } from "@/lib/domain/fingerprint";
import type { Block } from "../run/incidents";
import { locusOf, routeOfStep } from "../run/locus";
import { quoted } from "../run/observation";
import { isCode } from "../run/own-limits";
import type { Run } from "../run/run";
import type { Arrival, Measurement, Probe } from "./check";
import { type Flaw, flawsSchema, type Spot } from "./in-page/shapes";
import type { Rule, Wording } from "./rules/rule";

function described({ role, name, signature }: Spot, run: Run): string {
  const words = name ? ` ${quoted(name, run.cut, 80)}` : "";
  return `The ${role}${words} (${run.cut(signature, 80)})`;
}

function isStarved({ symptom, needs = [] }: Wording, blocks: Block[]): boolean {
  const needsStyle = needs.includes("style") || symptom === "layout-broken" || symptom === "obscured";
  return blocks.some((block) => (isCode(block) && needs.includes("code")) || (block.purpose === "style" && needsStyle));
}

/** A flaw as a card tells it. There is none when a block may be its cause. */
export function measurementsOf(rule: Wording, flaw: Omit<Flaw, "rule">, at: Arrival | Probe): Measurement[] {
  const { run, step } = at;
  const spare = "spare" in at ? at.spare : undefined;
  const { spot, note, quote, count } = flaw;
  const blocks = spare?.blocks ?? step.pageBlocks;
  // The notice may be there only to say that the blocked request failed.
  if (isStarved(rule, blocks) || (spot.isNotice && blocks.some(isCode))) return [];
  const { n } = step.record;
  // An id or a class marks a component or a style, which is at fault on whatever page it is used.
  const isComponent = !rule.ofContent && (spot.shared ? /\./ : /[#.[]/).test(spot.signature);
  const others = count > 1 ? `\n${count - 1} more like it in the same part of the page.` : "";
  return [
    {
      kind: rule.kind ?? "accessibility",
      severity: rule.severity ?? "low",
      symptom: rule.symptom ?? `a11y:${rule.name}`,
      title: rule.title,
      expected: rule.expected,
      actual: `${spare?.condition ?? ""}${described(spot, run)}: ${run.cut(note, 800)}${others}`,
      // Only what the step's observation holds can serve as evidence.
      quote: quote && step.record.observation.includes(quote) ? run.cut(quote, 200) : undefined,
      steps: [n],
      route: spot.shared ? EVERY_ROUTE : routeOfStep(step),
      locus: locusOf({ role: `${rule.name} in`, name: isComponent ? spot.signature : spot.region }, run),
      onAnyRoute: isComponent,
      highlight: spot.box && !spare ? { step: n, ...spot.box } : undefined,
    },
  ];
}

export function measurementsOfAll(rules: Wording[], flaws: Flaw[], at: Arrival | Probe): Measurement[] {
  return rules.flatMap((rule) =>
    flaws.filter((flaw) => flaw.rule === rule.name).flatMap((flaw) => measurementsOf(rule, flaw, at)),
  );
}

/** Runs rules in one pass over the spare's page if there is one, and otherwise over the persona's. */
export async function applyRules(rules: Rule[], at: Arrival | Probe): Promise<Measurement[]> {
  const { tab } = "spare" in at ? at.spare : at.run.session;
  const flaws = await tab.measure("applyRules", flawsSchema, [rules.map(({ name }) => name)]);
  // A page that repeats what the persona typed has made nothing up.
  const typed = at.run.steps.map(({ record }) => record.input.text ?? "").join("\n");
  return measurementsOfAll(
    rules,
    flaws.filter(({ quote }) => !quote || !typed.includes(quote)),
    at,
  );
}
