import { z } from "zod";
import { oneLine } from "@/lib/text/shorten";
import type { Arrival, Check, Measurement, Probe } from "./check";
import { measurementsOf } from "./flaws";
import { violationSchema } from "./in-page/shapes";

const OF_STYLE = new Set(["color-contrast", "target-size", "link-in-text-block"]);

async function violations(at: Arrival | Probe, ...only: string[][]): Promise<Measurement[]> {
  const { tab } = "spare" in at ? at.spare : at.run.session;
  const found = await tab.measure("accessibility", z.array(violationSchema), only, { withAxe: true });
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
  onPage: { after: "state", measure: (arrival) => violations(arrival) },
  inSpare: {
    lanes: ["phone"],
    async *measure(probe) {
      if (await probe.spare.tab.measure("hasCrowdedTargets", z.boolean()))
        yield* await violations(probe, ["target-size"]);
    },
  },
};
