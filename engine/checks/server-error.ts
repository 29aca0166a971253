import { routeOf } from "@/lib/domain/fingerprint";
import { routeOfStep } from "../run/locus";
import { type Check, pathOf } from "./check";

export const serverError: Check = async ({ run, step, via }) =>
  step.incidents.reports.flatMap((report) => {
    if (report.fate !== "error_status" || report.status < 500) return [];
    const { method, url, status } = report;
    const isPage = report.purpose === "navigation" && step.sight.status === status;
    const request = `${method} ${routeOf(url)}`;
    return {
      sameAs: `server-error ${request}`,
      kind: "bug",
      severity: isPage ? "high" : "medium",
      symptom: "error-shown",
      title: run.cut(
        isPage
          ? `The page ${routeOf(url)} fails with a server error`
          : `The request ${request} fails with a server error`,
        200,
      ),
      expected: isPage ? "The page opens." : "The requests that a page makes as it loads succeed.",
      actual: `${method} ${run.cut(pathOf(url), 300)} answers with HTTP ${status}.`,
      steps: isPage && via ? [via.from.record.n, step.record.n] : [step.record.n],
      route: routeOfStep(step),
      locus: isPage ? "page" : run.cut(`request ${request}`, 200),
    };
  });
