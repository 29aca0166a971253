import type { RunEvent } from "@/lib/domain/record";
import type { GateReport } from "../gate/gate";
import { extractOf } from "./incidents";

const MOST_REMEMBERED = 10_000;

/** Turns what the gate reports into events, each once. */
export class GateEvents {
  readonly #reported = new Set<string>();

  eventFor(report: GateReport, step: number): RunEvent | undefined {
    if (report.fate === "error_status") return undefined;
    const { method, url, purpose } = report;
    const cause =
      report.fate === "blocked"
        ? report.refusal
        : ({
            kind: report.fate === "too_large" ? "limit_reached" : "target_unreachable",
            detail: report.detail,
          } as const);
    // A host that every page loads from is one event; a navigation or a write is one for each step.
    const isWrite = cause.kind === "write_blocked";
    const isAttempt = purpose === "navigation" || (isWrite && purpose !== "extra");
    const key = [isAttempt && step, cause.detail, (isAttempt || isWrite) && extractOf(url.split("?", 1).join(""))].join(
      " ",
    );
    if (this.#reported.has(key)) return undefined;
    if (this.#reported.size < MOST_REMEMBERED) this.#reported.add(key);
    return { ...cause, step, untrustedExtract: extractOf(`${method} ${url}`) };
  }
}
