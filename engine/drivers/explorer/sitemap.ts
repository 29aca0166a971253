import { z } from "zod";
import { mayFollow } from "@/engine/checks/addresses";
import { SparePage } from "@/engine/checks/probes/spare-page";
import type { Run } from "@/engine/run/run";
import { within } from "@/engine/run/within";

const LONGEST_MS = 15_000;

/** The addresses in the sitemap of the site that `url` is a page of. It is read in a spare, so its absence is no error. */
export async function sitemapOf(run: Run, url: string): Promise<string[]> {
  if (!mayFollow(run, { url, name: "" })) return [];
  const spare = await SparePage.open(run, "own").catch(() => undefined);
  if (!spare) return [];
  const reading = spare.load(url).then(() => spare.tab.measure("sitemap", z.array(z.string())));
  const addresses = await within(LONGEST_MS, reading).catch(() => undefined);
  void spare.close();
  return addresses ?? [];
}
