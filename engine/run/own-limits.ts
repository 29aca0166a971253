import type { Symptom } from "@/lib/domain/finding";
import type { Block } from "./incidents";
import type { TakenStep } from "./taken-step";
import { isTelemetry, TELEMETRY_ERROR } from "./telemetry-hosts";

// Walkon's limits are not the app's bugs: this file says which symptoms a block could have caused.

/** How an action looks when it was stopped. */
const OF_A_STOPPED_ACTION = new Set<string>([
  "error-shown",
  "wrong-outcome",
  "no-feedback",
  "data-lost",
  "dead-link",
  "dead-end",
  "not-operable",
  "slow",
  "access-wrongly-denied",
]);
/** How a page looks without one of its scripts, or the data that a script asked for. */
const OF_MISSING_CODE = new Set<string>(["error-shown", "not-operable", "no-feedback"]);
const OF_MISSING_STYLE = new Set<string>([
  "layout-broken",
  "obscured",
  "a11y:color-contrast",
  "a11y:target-size",
  "a11y:link-in-text-block",
]);

export function isCode({ purpose, url }: Block): boolean {
  return (purpose === "code" || purpose === "socket") && !isTelemetry(url);
}

/** The blocks that stopped what the step set out to do, as against those in a page's background. */
export function stoppedAction({ incidents, isNewPage, record }: TakenStep): Block[] {
  const isInput = ["click", "fill", "type", "select", "press", "drag", "upload"].includes(record.tool);
  return incidents.blocks.filter((block) => {
    if (block.purpose === "navigation") return !isNewPage || block.method !== "GET";
    return (
      isInput &&
      (block.method !== "GET" || block.purpose === "socket") &&
      block.purpose !== "extra" &&
      !isTelemetry(block.url)
    );
  });
}

/** Why a symptom seen in these steps may be Walkon's doing; undefined when it cannot be. */
export function ownLimitBehind(symptom: Symptom, steps: TakenStep[]): string | undefined {
  const last = steps.at(-1);
  if (!last) return undefined;
  const serverFailed = last.incidents.reports.some((report) => report.fate === "error_status" && report.status >= 500);
  if (symptom === "error-shown" && serverFailed) return undefined;
  if (OF_A_STOPPED_ACTION.has(symptom)) {
    if (last.refusedByWalkon) return `Walkon refused the action of step ${last.record.n}`;
    // A stopped write shows later, on any page; a stopped link shows only at once.
    const stopped = steps.find((step) =>
      stoppedAction(step).some((block) => step === last || block.method !== "GET" || isCode(block)),
    );
    if (stopped) return `Walkon blocked a request at step ${stopped.record.n}`;
  }
  const isStopped = (block: Block): boolean =>
    block.purpose === "navigation" && (block.method !== "GET" || symptom === "dead-link");
  if (OF_A_STOPPED_ACTION.has(symptom) && !last.control && last.pageBlocks.some(isStopped) && !last.isNewPage)
    return "Walkon blocked a navigation from that page";
  const missesTelemetry =
    last.pageBlocks.some(({ url }) => isTelemetry(url)) &&
    last.record.problems.some(({ kind, text }) => kind === "exception" && TELEMETRY_ERROR.test(text));
  if (OF_MISSING_CODE.has(symptom) && (missesTelemetry || last.pageBlocks.some(isCode)))
    return "Walkon blocked a script or a request of that page";
  if (OF_MISSING_STYLE.has(symptom) && last.pageBlocks.some(({ purpose }) => purpose === "style"))
    return "Walkon blocked a style sheet of that page";
  return undefined;
}
