import { db } from "@/lib/db/client";
import { quoteFinder, type Span } from "@/lib/domain/quote";
import type { RunSettings } from "@/lib/domain/record";
import type { CitedStep, Evidence } from "@/lib/domain/views/finding";
import { found } from "../refusals";
import { toEvent, toStepView } from "../runs/run-row";
import { FINDING_SIGHTING, toFindingSighting } from "./sighting-row";

/** A fault in a shared header cites every page of a run. */
const CITED_STEPS = 10;
const LINES_AROUND = 3;

/** The evidence of one of a finding's sightings: by default, the newest of the most severe. */
export async function evidenceOf(findingId: string, sightingId?: string): Promise<Evidence> {
  const row = await db().sighting.findFirst({
    where: { findingId, id: sightingId },
    orderBy: [{ severity: "desc" }, { id: "desc" }],
    ...FINDING_SIGHTING,
  });
  const sighting = toFindingSighting(found(row, "sighting"));
  const { runId, quote, quoteFound } = sighting;
  const cited = sighting.steps.slice(0, CITED_STEPS);
  const [run, path] = await Promise.all([
    db().run.findUniqueOrThrow({
      where: { id: runId },
      select: {
        settings: true,
        steps: { where: { n: { in: cited } }, orderBy: { n: "asc" } },
        events: { orderBy: { id: "asc" } },
      },
    }),
    db().step.findMany({
      where: { runId, n: { lte: Math.max(...cited) } },
      select: { n: true, tool: true, action: true, failed: true, url: true, title: true, screenshotHash: true },
      orderBy: { n: "asc" },
    }),
  ]);
  const events = run.events.map(toEvent);
  // Text that the persona typed is on the page too, so a model's quote is shown as a match only once it has been checked.
  const find = quoteFinder(quoteFound || sighting.source !== "model" ? (quote ?? "") : "");
  return {
    sighting,
    device: (run.settings as RunSettings).persona.device,
    path: path.map(({ screenshotHash, ...step }) => ({ ...step, hasScreenshot: screenshotHash !== null })),
    steps: run.steps.map((step) => ({
      ...toStepView(step),
      extract: around(step.observation, find(step.observation)),
    })),
    events: events.filter(({ step }) => step !== undefined && cited.includes(step)),
    injections: events.filter(({ kind }) => kind === "suspected_injection"),
  };
}

function around(text: string, span?: Span): CitedStep["extract"] {
  if (!span) return null;
  const linesBefore = text.slice(0, span.start).split("\n");
  return {
    before: linesBefore.slice(-LINES_AROUND - 1).join("\n"),
    match: text.slice(span.start, span.end),
    after: text
      .slice(span.end)
      .split("\n", LINES_AROUND + 1)
      .join("\n"),
  };
}
