import type { GateReport } from "@/engine/gate/gate";
import { locusOf, routeOfStep } from "@/engine/run/locus";
import { routeOf } from "@/lib/domain/fingerprint";
import { type Arrival, type Check, type Measurement, pathOf } from "../check";

type Failure = { method: string; url: string; status: number };

const PLANNED = /maintenance|back (soon|shortly)/i;

export function failedPage({ method, url, status }: Failure, text: string, { run, step, via }: Arrival): Measurement[] {
  if (status < 500 || (status === 503 && PLANNED.test(text))) return [];
  const route = routeOf(url);
  const isForm = method !== "GET";
  return [
    {
      kind: "bug",
      severity: "high",
      symptom: "error-shown",
      title: run.cut(`${isForm ? "Sending the form to" : "The page"} ${route} fails with a server error`, 200),
      expected: isForm ? "The form is accepted, or says what is wrong with it." : "The page opens.",
      actual: `${method} ${run.cut(pathOf(url), 300)} answers with HTTP ${status}.`,
      steps: [
        ...new Set([
          (via?.from ?? (isForm ? run.steps[step.record.n - 2] : undefined) ?? step).record.n,
          step.record.n,
        ]),
      ],
      route,
      locus: isForm ? "form" : "page",
    },
  ];
}

/** `cause` says what set the requests off, when the step does not. */
export function failedCalls(reports: GateReport[], { run, step }: Arrival, cause = ""): Measurement[] {
  return reports.flatMap((report) => {
    if (report.fate !== "error_status" || report.status < 500 || /navigation|extra/.test(report.purpose)) return [];
    const { method, url, status } = report;
    const request = `${method} ${routeOf(url)}`;
    return {
      kind: "bug",
      severity: method === "GET" ? "medium" : "high",
      symptom: "error-shown",
      title: run.cut(`The request ${request} fails with a server error`, 200),
      expected: "The requests that a page makes succeed, or are refused with a reason.",
      actual: `${cause}${method} ${run.cut(pathOf(url), 300)} answers with HTTP ${status}.`,
      steps: [step.record.n],
      route: routeOfStep(step),
      locus: locusOf({ role: "request", name: request }, run),
      onAnyRoute: true,
    };
  });
}

export const serverError: Check = {
  onStep(arrival) {
    const { incidents, record } = arrival.step;
    const pages = incidents.reports.flatMap((report) =>
      report.fate === "error_status" && report.purpose === "navigation"
        ? failedPage(report, record.observation, arrival)
        : [],
    );
    return [...pages, ...failedCalls(incidents.reports, arrival)];
  },
};
