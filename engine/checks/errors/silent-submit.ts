import { z } from "zod";
import { locusOf, routeOfStep } from "@/engine/run/locus";
import type { TakenStep } from "@/engine/run/taken-step";
import { named } from "@/engine/tools/obstacles";
import type { Check } from "../check";

const SENDS = /^(save|send|submit|apply|subscribe|sign up|update|add|create|post|book|request)\b/i;
const LATE_ANSWER_MS = 1500;

function shown({ record }: TakenStep): string {
  return record.observation.replace(/^Focus: .*$/m, "");
}

/** A form was filled in and sent for the first time, and the page looks just as it did. */
export const silentSubmit: Check = {
  async onStep({ run, step }) {
    const { control, record, sight, incidents } = step;
    const onThisPage = run.steps
      .slice(0, record.n - 1)
      .filter((other) => other.sight.view.documentId === sight.view.documentId);
    const before = onThisPage.at(-1);
    if (control?.role !== "button" || !SENDS.test(control.name) || !/^(click|press)$/.test(record.tool)) return [];
    if (!before || !/^(fill|type)$/.test(before.record.tool) || before.record.failed || record.failed) return [];
    const isRepeat = onThisPage.some((other) => other.control?.name === control.name);
    const isEventful =
      sight.stillLoading || incidents.happenings.some(({ kind }) => kind !== "console") || incidents.blocks.length > 0;
    if (isRepeat || isEventful || shown(step) !== shown(before)) return [];
    await run.session.tab.measure("watch", z.undefined());
    if (await run.session.tab.measure("stirsWithin", z.boolean(), [LATE_ANSWER_MS])) return [];
    return [
      {
        kind: "usability",
        severity: "low",
        symptom: "no-feedback",
        title: `Nothing is shown after the ${named(control, run)} is pressed`,
        expected: "The page says whether the form was accepted.",
        actual: "A field was filled in and the button was pressed. The page's text stayed exactly as it was.",
        steps: [before.record.n, record.n],
        route: routeOfStep(step),
        locus: locusOf(control, run),
      },
    ];
  },
};
