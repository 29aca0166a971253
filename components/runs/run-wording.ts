import { counted } from "@/components/ui/wording";
import type { StartedBatch } from "@/lib/domain/views/batch";
import type { RunSummary } from "@/lib/domain/views/run";

export const EXPLORER_EXPLAINED =
  "Follows links, opens menus and files what it measures: errors, broken layout and accessibility barriers. It uses no model, and takes only the traits and the role from a persona.";

/** An explorer's run never goes by a persona's name, since no persona judged anything in it. */
export function runTitle({ driver, persona, scenario }: Pick<RunSummary, "driver" | "persona" | "scenario">): string {
  return driver === "explorer" ? "Explorer walk" : `${persona} · ${scenario}`;
}

export function runProgress({ stepCount, sightingCount }: RunSummary): string {
  return `${counted(stepCount, "step")} · ${counted(sightingCount, "sighting")}`;
}

export function formatCost(costUsd: number | null): string {
  if (costUsd === null) return "Unknown";
  return costUsd > 0 && costUsd < 0.01 ? "Under $0.01" : `$${costUsd.toFixed(2)}`;
}

export function startedPath({ id, runIds }: StartedBatch): string {
  return runIds.length === 1 ? `/runs/${runIds[0]}` : `/batches/${id}`;
}
