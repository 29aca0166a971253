import { mayFollow, patternOf, withoutFragment } from "../addresses";
import type { Check } from "../check";
import { deadLinkAt } from "../errors/dead-link";
import { failedPage } from "../errors/server-error";
import { answerSchema } from "../in-page/shapes";

const MOST_ON_A_PAGE = 20;
const MOST_OF_A_PATTERN = 10;
/** Nobody chose these links, so the net for those that may act is wider than the explorer's. */
const MAY_ACT =
  /\?|(^|[^a-z])(add|edit|toggle|mark|vote|like|follow|join|accept|confirm|switch|set|lang|locale|export|download|start)([^a-z]|$)/i;

/** Asks for the links that the driver may never follow, to find those that are dead. */
export const linkedPages: Check = {
  inSpare: {
    // Any lane would do, and this one has time to spare.
    lanes: ["phone"],
    async *measure(probe) {
      const { run, step, spare } = probe;
      const { origin } = new URL(step.sight.view.url);
      const opened = new Set(run.steps.map(({ record }) => record.input.url));
      const asked: string[] = [];
      for (const link of step.links) {
        const url = withoutFragment(link.url);
        if (asked.length >= MOST_ON_A_PAGE) return;
        if (!link.offered || !url.startsWith(`${origin}/`) || opened.has(url) || !mayFollow(run, link)) continue;
        if (MAY_ACT.test(url.slice(origin.length))) continue;
        if (asked.filter((pattern) => pattern === patternOf(url)).length >= MOST_OF_A_PATTERN) continue;
        if (!run.checks.probes.isFirstTime(`link ${url}`)) continue;
        asked.push(patternOf(url));
        const answer = await spare.tab.measure("answerOf", answerSchema, [url]);
        if (answer.status === 429) return;
        // The fault of a page that another one leads to is left to a driver that goes there.
        if (answer.redirected) continue;
        yield* deadLinkAt({ link, from: step }, answer, run);
        yield* failedPage({ method: "GET", url, status: answer.status }, answer.text, { run, step });
      }
    },
  },
};
