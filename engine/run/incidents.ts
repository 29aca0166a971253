import type { Problem } from "@/lib/domain/record";
import { removeInvisible } from "@/lib/text/invisible";
import { oneLine, shorten } from "@/lib/text/shorten";
import type { Happening } from "../browser/session";
import type { GateReport } from "../gate/gate";

export type Block = Extract<GateReport, { fate: "blocked" }>;

const MOST_OF_A_KIND = 100;
const MOST_PROBLEMS = 20;

/** What the gate and the page reported during one stretch of a run. A flood of one kind crowds out no other. */
export class Incidents {
  readonly reports: GateReport[] = [];
  readonly happenings: Happening[] = [];
  readonly #counts = new Map<string, number>();

  addReport(report: GateReport): void {
    if (this.#hasRoom(`${report.fate} ${report.purpose} ${report.method === "GET"}`)) this.reports.push(report);
  }

  addHappening(happening: Happening): void {
    if (this.#hasRoom(happening.kind)) this.happenings.push(happening);
  }

  get blocks(): Block[] {
    return this.reports.filter((report) => report.fate === "blocked");
  }

  #hasRoom(kind: string): boolean {
    const count = (this.#counts.get(kind) ?? 0) + 1;
    this.#counts.set(kind, count);
    return count <= MOST_OF_A_KIND;
  }
}

/** Page text as an event holds it: short, on one line, and with nothing invisible in it. */
export function extractOf(text: string): string {
  return shorten(oneLine(removeInvisible(text)), 200);
}

function requestProblem(report: GateReport): string | undefined {
  const { method, url } = report;
  // The browser asks for an icon whether or not the page has one.
  if (report.fate === "error_status" && !url.endsWith("/favicon.ico")) return `${report.status} for ${method} ${url}`;
  return report.fate === "unreachable" ? `${report.detail} (${method} ${url})` : undefined;
}

export function problemsOf(stretches: Incidents[], cut: (text: string, max: number) => string): Problem[] {
  const happenings = stretches.flatMap((stretch) => stretch.happenings);
  const problems: Problem[] = [
    ...happenings.flatMap(({ kind, text }) => (kind === "exception" ? [{ kind, text }] : [])),
    ...stretches
      .flatMap(({ reports }) => reports.flatMap((report) => requestProblem(report) ?? []))
      .map((text) => ({ kind: "request" as const, text })),
    ...happenings.flatMap(({ kind, text }) =>
      kind === "console" && text.startsWith("error:") ? [{ kind, text }] : [],
    ),
  ];
  const distinct = [...new Map(problems.map((problem) => [problem.text, problem])).values()];
  return distinct.slice(0, MOST_PROBLEMS).map(({ kind, text }) => ({ kind, text: cut(text, 500) }));
}

/** What a person at the browser would notice besides the page, and the errors that a tester would. */
export function asidesOf(stretches: Incidents[], problems: Problem[]): string[] {
  const noticed = stretches
    .flatMap(({ happenings }) => happenings)
    .flatMap((happening) => {
      if (happening.kind === "dialog")
        return `Dialog (${happening.type}, ${happening.accepted ? "accepted" : "dismissed"}): ${happening.text}`;
      return happening.kind === "download" ? `Download (not saved): ${happening.text}` : [];
    });
  const errors = problems.flatMap(({ kind, text }) =>
    kind === "console" ? [] : `${kind === "exception" ? "Script error" : "Failed request"}: ${text}`,
  );
  return [...new Set([...noticed, ...errors])];
}
