import { z } from "zod";
import type { Tab } from "@/engine/browser/tab";
import type { Incidents } from "@/engine/run/incidents";
import { type Effect, effectSchema } from "../in-page/shapes";
import type { SparePage } from "./spare-page";

/** What one key or click did. */
export type Trial = Effect & { incidents: Incidents; url: string; triedToWrite: boolean };

export async function attempt(spare: SparePage, input: (tab: Tab) => Promise<void>): Promise<Trial> {
  await spare.tab.measure("watch", z.undefined());
  const { sight, incidents } = await spare.act(input);
  const effect = await spare.tab.measure("effect", effectSchema);
  const stopped = incidents.blocks.filter(({ purpose }) => purpose !== "extra");
  const spoke = incidents.happenings.some(({ kind }) => kind === "dialog" || kind === "download");
  const left = effect.left || stopped.some(({ purpose }) => purpose === "navigation");
  const shown = effect.shown || left || spoke || stopped.length > 0;
  const stirred =
    effect.stirred || shown || sight.stillLoading || incidents.reports.some(({ purpose }) => purpose !== "extra");
  spare.isUsed ||= stirred;
  spare.isSpent ||= effect.stored || sight.switchedTab;
  return { ...effect, left, shown, stirred, incidents, url: sight.view.url, triedToWrite: stopped.length > 0 };
}

export function byKey(spare: SparePage, key: string): Promise<Trial> {
  return attempt(spare, (tab) => tab.press(key));
}

/** Clicks the chosen candidate. There is no trial when something covers it. */
export async function byPointer(spare: SparePage): Promise<Trial | undefined> {
  const point = await spare.tab.measure("pointAtCandidate", z.object({ x: z.number(), y: z.number() }).optional());
  return point && attempt(spare, (tab) => tab.click(point.x, point.y));
}
