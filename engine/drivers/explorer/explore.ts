import { openBaseUrl, visitStep, whyNotOpened } from "@/engine/run/open-base-url";
import type { Run } from "@/engine/run/run";
import { RunOver } from "@/engine/run/run-over";
import type { TakenStep } from "@/engine/run/taken-step";
import type { RunEnd } from "@/lib/domain/record";
import { Frontier, type Lead } from "./frontier";

function wasUnreachable({ incidents }: TakenStep): boolean {
  return incidents.reports.some(({ fate, purpose }) => fate === "unreachable" && purpose === "navigation");
}

/** The driver that needs no model: it follows the target's links and files what the checks measure. */
export async function explore(run: Run): Promise<RunEnd> {
  const { limits, target } = run.settings;
  const frontier = new Frontier(
    (url) => !run.session.gate.hosts.refusal({ url, method: "GET", purpose: "navigation" }),
  );

  let pages = 0;

  async function examine(step: TakenStep, via?: Lead): Promise<void> {
    await run.reader.caughtUp();
    if (!step.isNewPage || !frontier.arrive(step, via)) return;
    pages += 1;

    frontier.add(step);
  }

  const first = await openBaseUrl(run);
  await examine(first);
  const { status = 200 } = first.sight;
  if (status >= 400)
    throw new RunOver("errored", `The base URL answered with HTTP ${status}, so the app was not explored.`);

  while (run.steps.length < limits.pages) {
    const lead = frontier.next();
    if (!lead) break;
    const step = await visitStep(run, lead.link.url);
    await examine(step, lead);
    if (step.sight.status === 429)
      throw new RunOver("errored", "The target answered with HTTP 429, so the explorer stopped.");
    // One page that fails must not end the walk, and a target that has died must not pass for explored.
    const again = wasUnreachable(step) ? await visitStep(run, target.baseUrl) : undefined;
    if (again && wasUnreachable(again))
      throw new RunOver("errored", `The target stopped answering: ${whyNotOpened(again)}`);
  }
  const left = frontier.size;
  const rest =
    left === 0 ? "and found no further link to follow" : `and left ${left} more at its limit of ${limits.pages}`;
  return { outcome: "completed", message: `The explorer checked ${pages} ${pages === 1 ? "page" : "pages"} ${rest}.` };
}
