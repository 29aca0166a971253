import type { Defect } from "@/canary/demo/planted/defect";
import { addUsage } from "@/engine/model/prices";
import { NO_USAGE, totalTokens } from "@/lib/domain/record";
import { oneLine } from "@/lib/text/shorten";
import type { Finding } from "./fit";
import type { PlayedRun } from "./play-cast";
import { type Score, type Share, score } from "./score";

export interface Report extends Score {
  /** `explorer`, or the model's id. */
  driver: string;
  runs: Omit<PlayedRun, "sightings">[];
  steps: number;
  tokens: number;
  costUsd: number | null;
  seconds: number;
}

export function reportOn(driver: string, runs: PlayedRun[], defects: readonly Defect[]): Report {
  const usage = runs.map((run) => run.usage).reduce(addUsage, NO_USAGE);
  return {
    driver,
    ...score(
      runs.flatMap((run) => run.sightings),
      defects,
    ),
    runs: runs.map(({ sightings: _, ...run }) => run),
    steps: runs.reduce((sum, run) => sum + run.steps, 0),
    tokens: totalTokens(usage),
    costUsd: usage.costUsd,
    seconds: runs.reduce((sum, run) => sum + run.seconds, 0),
  };
}

function share({ count, of }: Share): string {
  return of === 0 ? "-" : `${count} of ${of} (${Math.round((100 * count) / of)}%)`;
}

function describe({ route, symptom, title, locus }: Finding): string {
  return oneLine(`${route} [${symptom}] ${title} (${locus})`);
}

function section(heading: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`)];
}

export function formatReport(report: Report): string {
  const recalls = Object.entries({ ...report.recallByCategory, ...report.recallByFoundBy });
  const figures: [string, string | number][] = [
    ["Driver", report.driver],
    ["Recall", share(report.recall)],
    ...recalls.map(([name, recall]): [string, string] => [`  ${name}`, share(recall)]),
    ["Precision", share(report.precision)],
    ["Odd behaviours reported", share(report.oddBehavioursReported)],
    ["Duplicates", report.duplicates.length],
    ["Steps", report.steps],
    ["Tokens", report.tokens.toLocaleString("en")],
    ["Cost", report.costUsd === null ? "unknown for this model" : `$${report.costUsd.toFixed(2)}`],
    ["Time", `${report.seconds} s`],
  ];
  const unfinished = report.runs.filter(({ outcome }) => outcome !== "completed");
  return [
    ...figures.map(([name, value]) => name.padEnd(26) + value),
    ...section(
      "Runs that did not complete",
      unfinished.map((run) => `${run.persona}: ${run.outcome}. ${run.message}`),
    ),
    ...section(
      "Missed defects",
      report.missed.map(({ id, foundBy, description }) => `${id} (${foundBy}): ${description}`),
    ),
    ...section(
      "Unmatched findings",
      report.unmatched.map(
        ({ finding, oddBehaviour }) => describe(finding) + (oddBehaviour ? `, odd behaviour ${oddBehaviour}` : ""),
      ),
    ),
    ...section(
      "Duplicates",
      report.duplicates.map(({ defect, finding }) => `${defect}: ${describe(finding)}`),
    ),
  ].join("\n");
}
