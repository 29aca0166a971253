import { unescape as percentDecode } from "node:querystring";
import { z } from "zod";
import { locusOf, routeOfStep } from "@/engine/run/locus";
import { quoted } from "@/engine/run/observation";
import { isCode } from "@/engine/run/own-limits";
import { EVERY_ROUTE } from "@/lib/domain/fingerprint";
import { mayFollow, withoutFragment } from "../addresses";
import { type Check, pathOf } from "../check";

const MOST_ON_A_PAGE = 3;
/** Other fragments hold a route or a state, which scripts read. */
const SECTION_NAME = /#(?!top$)([\w%-]+)$/;

/** A link to a section of another page, which that page does not have. */
export const missingSection: Check = {
  inSpare: {
    lanes: ["phone"],
    async *measure({ run, step, spare }) {
      const here = withoutFragment(step.sight.view.url);
      const links = step.links.filter(
        (link) =>
          link.offered && SECTION_NAME.test(link.url) && withoutFragment(link.url) !== here && mayFollow(run, link),
      );
      for (const { url, name, shared } of links.slice(0, MOST_ON_A_PAGE)) {
        if (!run.checks.probes.isFirstTime(`section ${url}`)) continue;
        const section = percentDecode(SECTION_NAME.exec(url)?.[1] ?? "");
        const { view, status = 200 } = await spare.load(url);
        if (status >= 400 || !view.isHtml || view.url !== url || spare.blocks.some(isCode)) continue;
        if (await spare.tab.measure("holdsSection", z.boolean(), [section])) continue;
        // A script has used the fragment if the page is another one without it.
        const plain = await spare.load(withoutFragment(url));
        if (plain.view.lines.map(({ text }) => text).join() !== view.lines.map(({ text }) => text).join()) continue;
        yield {
          kind: "bug",
          severity: "low",
          symptom: "dead-link",
          title: `The link ${quoted(name, run.cut, 80)} leads to a missing section`,
          expected: "The link opens its page at the section that it names.",
          actual: run.cut(`${pathOf(url)} has nothing with the id "${section}", so it opens at the top.`, 400),
          steps: [step.record.n],
          route: shared ? EVERY_ROUTE : routeOfStep(step),
          locus: locusOf({ role: "link to", name: `${pathOf(url)}#${section}` }, run),
          onAnyRoute: true,
        };
      }
    },
  },
};
