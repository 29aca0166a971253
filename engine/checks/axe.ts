import { z } from "zod";
import { oneLine } from "@/lib/text/shorten";
import type { Arrival, Check, Measurement, Probe } from "./check";
import { measurementsOf } from "./flaws";
import { type AxeScope, violationSchema } from "./in-page/shapes";

const OF_STYLE = new Set(["color-contrast", "target-size", "link-in-text-block"]);
/** axe indexes a whole page before it reads any part, which takes seconds past this many elements. */
const HUGE_PAGE = 6000;

async function violations(at: Arrival | Probe, scope: AxeScope): Promise<Measurement[]> {
  const { tab } = "spare" in at ? at.spare : at.run.session;
  const found = await tab.measure("accessibility", z.array(violationSchema), [scope], { withAxe: true });
  return found.flatMap(({ rule, impact, help, note, ...flaw }) =>
    measurementsOf(
      {
        name: rule,
        title: help,
        expected: `The page meets the WCAG rule that axe calls ${rule}.`,
        severity: impact === "critical" || impact === "serious" ? "medium" : "low",
        // In the persona's page the record itself says what was set aside.
        needs: "spare" in at && OF_STYLE.has(rule) ? ["style"] : [],
      },
      { ...flaw, note: oneLine(note.replace(/^Fix \w+ of the following:\s*/gm, "").replace(/(?<!\.)\n+\s*/g, ". ")) },
      at,
    ),
  );
}

export const axe: Check = {
  onPage: {
    after: "state",
    async measure(arrival) {
      const { run, step } = arrival;
      const isLeftToSpare =
        !step.sight.view.modal && (await run.session.tab.measure("isLarge", z.boolean(), [HUGE_PAGE]));
      return isLeftToSpare ? [] : violations(arrival, { quick: true });
    },
  },
  inSpare: {
    lanes: ["phone"],
    async *measure(probe) {
      if (await probe.spare.tab.measure("hasCrowdedTargets", z.boolean()))
        yield* await violations(probe, { runOnly: ["target-size"] });
    },
  },
};

/** The whole of a page that is too large for axe to read between two steps. */
export const axeOnLargePage: Check = {
  inSpare: {
    lanes: ["own"],
    async *measure(probe) {
      if (await probe.spare.tab.measure("isLarge", z.boolean())) yield* await violations(probe, {});
    },
  },
};
