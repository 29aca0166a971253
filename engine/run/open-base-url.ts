import { callTool } from "../tools/call-tool";
import type { Run } from "./run";
import { RunOver } from "./run-over";
import type { TakenStep } from "./taken-step";

export async function visitStep(run: Run, url: string): Promise<TakenStep> {
  const result = await callTool(run, "visit", { url });
  if (result.kind !== "step") throw new Error("An address could not be visited.");
  return result.step;
}

/** Why a step's navigation loaded nothing, if the gate knows. */
export function whyNotOpened({ incidents, isNewPage, sight }: TakenStep): string | undefined {
  if (isNewPage && sight.view.url !== "about:blank") return undefined;
  const report = incidents.reports.findLast(({ purpose, fate }) => purpose === "navigation" && fate !== "error_status");
  return report?.fate === "blocked" ? report.refusal.detail : report && "detail" in report ? report.detail : undefined;
}

/** Step 1 of every run. */
export async function openBaseUrl(run: Run): Promise<TakenStep> {
  const { baseUrl, personalData } = run.settings.target;
  const [invalid] =
    personalData.selectors.length > 0 ? await run.session.tab.ask("invalidSelectors", personalData.selectors) : [];
  // Going on would send a model what the selector was meant to hide.
  if (invalid) throw new RunOver("errored", `The target's personal data selector ${invalid} is not valid CSS.`);
  const step = await visitStep(run, baseUrl);
  if (step.sight.view.url !== "about:blank") return step;
  throw new RunOver(
    "errored",
    `The target could not be opened: ${whyNotOpened(step) ?? "its base URL gave a download or an empty answer, not a page."}`,
  );
}
