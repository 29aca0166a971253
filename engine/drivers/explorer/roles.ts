import { mayFollow, patternOf, withoutFragment } from "@/engine/checks/addresses";
import { type Measurement, pathOf } from "@/engine/checks/check";
import { isScreen } from "@/engine/checks/page-states";
import { SparePage } from "@/engine/checks/probes/spare-page";
import type { View } from "@/engine/in-page/shapes";
import { routeOfStep } from "@/engine/run/locus";
import { quoted } from "@/engine/run/observation";
import type { Run } from "@/engine/run/run";
import type { TakenStep } from "@/engine/run/taken-step";
import { foldNumbers } from "@/lib/domain/fingerprint";

const MOST_PAGES_COMPARED = 8;
const MOST_LINKS = 10;
const MOST_ROLES = 2;
const SAME_SHARE = 0.8;

/** A page to which only a higher role is shown a link, and the lines that the role sees on that page alone. */
export type Privileged = { url: string; name: string; role: string; from: string; on: TakenStep; lines: string[] };

export function higherRoles({ settings: { target, persona } }: Run): string[] {
  const roles = target.signIn.accounts.map(({ role }) => role);
  return roles.slice(roles.indexOf(persona.role ?? "") + 1).slice(-MOST_ROLES);
}

function linesOf({ lines }: View): string[] {
  return lines.map(({ text }) => foldNumbers(text)).filter(Boolean);
}

/** Opens the persona's pages again as `role`, and follows the links that the persona was shown nowhere. */
export async function privilegedPages(
  run: Run,
  role: string,
  pages: TakenStep[],
  open: string[],
): Promise<Privileged[]> {
  const shown = run.steps.flatMap(({ links, sight }) => [
    sight.view.url,
    ...links.filter(({ offered }) => offered).map(({ url }) => url),
  ]);
  // By pattern: that a role sees other orders or other people than the persona does is no privilege.
  const known = new Set([...shown, ...open].map(patternOf));
  const found: Privileged[] = [];
  const spare = await SparePage.open(run, "own", role);
  try {
    const queue = pages.slice(0, MOST_PAGES_COMPARED).map((on) => ({ from: on.sight.view.url, on }));
    for (const { from, on } of queue) {
      const around = linesOf((await spare.load(from)).view);
      for (const link of (await spare.tab.harvest()).flatMap(({ links }) => links)) {
        if (
          queue.length >= MOST_PAGES_COMPARED + MOST_LINKS ||
          !link.offered ||
          known.has(patternOf(link.url)) ||
          !mayFollow(run, link)
        )
          continue;
        known.add(patternOf(link.url));
        const url = withoutFragment(link.url) + (/#[!/].*/.exec(link.url)?.[0] ?? "");
        const { view, status = 200 } = await spare.load(url);
        const lines = linesOf(view).filter((line) => !around.includes(line));
        if (status >= 400 || view.url !== url) continue;
        // A guarded front page often links to pages that nobody thought to guard.
        queue.push({ from: url, on });
        if (lines.length >= 2) found.push({ url, name: link.name, role, from, on, lines });
      }
    }
  } finally {
    void spare.close();
  }
  return found;
}

/** The persona has opened a privileged page. It is a fault only if it was shown what the higher role sees there. */
export function wronglyAllowed(
  run: Run,
  { url, name, role, from, on, lines }: Privileged,
  step: TakenStep,
): Measurement[] {
  const seen = new Set(linesOf(step.sight.view));
  const shared = lines.filter((line) => seen.has(line));
  if (!isScreen(step) || step.sight.view.url !== url || shared.length < lines.length * SAME_SHARE) return [];
  const who = run.settings.persona.role ? `the role ${run.settings.persona.role}` : "a visitor";
  const route = routeOfStep(step);
  return [
    {
      kind: "permission",
      severity: "high",
      symptom: "access-wrongly-allowed",
      title: run.cut(`${route} is linked only for ${role}, and opens for ${who}`, 200),
      expected: `The page is refused to ${who}, who is shown no link to it.`,
      actual: `On ${run.cut(pathOf(from), 200)} only ${role} is shown the link ${quoted(name, run.cut, 80)}. Opened by its address, ${run.cut(pathOf(url), 200)} shows ${who} the same content.`,
      steps: [on.record.n, step.record.n],
      route,
      locus: "page",
    },
  ];
}
