import { locusOf, routeOfStep } from "@/engine/run/locus";
import { routeOf } from "@/lib/domain/fingerprint";
import { type Check, pathOf } from "../check";
import { isScreen } from "../page-states";

const SCRIPT_OR_STYLE = /\.(m?js|css)$/;

/**
 * What a page asks for as it loads, and is not there. Other statuses, and a 404 for what someone typed, are an app's
 * ordinary way of saying no.
 */
export const failedRequest: Check = {
  onStep: ({ run, step }) =>
    (step.isNewPage && isScreen(step) ? step.incidents.reports : []).flatMap((report) => {
      if (report.fate !== "error_status" || report.status !== 404 || report.method !== "GET") return [];
      if (!/code|style|frame/.test(report.purpose)) return [];
      const route = routeOf(report.url);
      const isFile = report.purpose !== "code" || SCRIPT_OR_STYLE.test(route);
      return {
        kind: "bug",
        severity: isFile ? "medium" : "low",
        symptom: "error-shown",
        title: run.cut(`The page asks for ${route}, which is missing`, 200),
        expected: "The scripts, styles and data that a page asks for as it loads exist.",
        actual: `GET ${run.cut(pathOf(report.url), 300)} answers with HTTP 404.`,
        steps: [step.record.n],
        route: routeOfStep(step),
        locus: locusOf({ role: "request", name: `GET ${route}` }, run),
        onAnyRoute: true,
      };
    }),
};
