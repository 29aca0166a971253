import { z } from "zod";
import { reportableKindSchema, reportableSymptomSchema, severitySchema } from "@/lib/domain/finding";
import { prompt } from "@/lib/text/prompt";
import { oneLine, shorten } from "@/lib/text/shorten";
import { fileSighting } from "../run/file-sighting";
import { extractOf } from "../run/incidents";
import { placeOfClaim } from "../run/locus";
import { defineTool } from "./tool";

const words = z.string().trim().min(1);

export const reportFinding = defineTool({
  name: "report_finding",
  description:
    "Report one problem in the app as soon as you have seen it. It takes no step. A person will check it against the steps that you cite.",
  input: z.object({
    title: words.describe("One specific line"),
    kind: reportableKindSchema,
    severity: severitySchema.describe(
      "high: blocks the goal, loses data or money, or breaks access rules. medium: has a way round. low: friction",
    ),
    symptom: reportableSymptomSchema,
    steps: z.array(z.number()).max(100).default([]).describe("Required: the numbers of the steps that show it"),
    expected: words,
    actual: words,
    ref: z.string().nullish().describe("The control at fault, if there is one"),
    quote: z.string().nullish().describe("Exact text from a cited step that shows it"),
  }),
  async handle({ ref, quote, ...report }, run) {
    await run.reader.caughtUp();
    const stored = (text: string, max: number): string => shorten(run.placeholders.hide(run.modelText(text)), max);
    const title = stored(oneLine(report.title), 200);
    const steps = [...new Set(report.steps)].sort((a, b) => a - b);
    const cited = steps.flatMap((n) => run.steps[n - 1] ?? []);
    if (cited.length === 0 || cited.length < steps.length) {
      const detail =
        steps.length === 0
          ? "A report was dropped, because it cites no step."
          : "A report was dropped, because it cites a step that does not exist.";
      run.recorder.event({
        kind: "uncited_finding",
        step: run.currentStep,
        detail,
        untrustedExtract: extractOf(title),
      });
      return {
        kind: "reply",
        isError: true,
        text: prompt`Not filed: cite at least one step, and only steps from 1 to ${run.steps.length}.`,
      };
    }
    const filed = fileSighting(run, {
      ...report,
      ...placeOfClaim(run, cited, { ref: ref?.trim().replace("@", ""), quote: quote ?? undefined }),
      source: "model",
      title,
      steps,
      expected: stored(report.expected, 2000),
      actual: stored(report.actual, 2000),
      ...(quote?.trim() && { quote: stored(quote, 1000) }),
    });
    const text = filed
      ? prompt`Filed.`
      : prompt`Not filed: one of the test's own rules could have caused this. Carry on with your goal.`;
    return { kind: "reply", isError: false, text, echo: `${filed ? "Reported" : "Reported, and set aside"}: ${title}` };
  },
});
