import { z } from "zod";
import type { Tab } from "@/engine/browser/tab";
import { locusOf, routeOfStep } from "@/engine/run/locus";
import { routeOf } from "@/lib/domain/fingerprint";
import { type Arrival, type Check, type Measurement, pathOf } from "../check";
import { waitSchema } from "../in-page/shapes";

const SLOW_MS = 2500;
/** These hold their answer back on purpose. */
const LONG_POLL = /poll|stream|events|subscribe|listen|watch|wait|updates|socket|comet/i;

function tookLong({ run, step }: Arrival): boolean {
  return step.record.durationMs >= SLOW_MS && run.settings.persona.network === "fast";
}

async function slowAnswers(tab: Tab, withinMs: number, { run, step }: Arrival): Promise<Measurement[]> {
  const waits = await tab.measure("waits", z.array(waitSchema), [withinMs]);
  return waits
    .filter(({ url, ms, isPage }) => ms >= SLOW_MS && (isPage || !LONG_POLL.test(pathOf(url))))
    .map(({ url, ms, isPage }) => ({
      kind: "usability",
      severity: "low",
      symptom: "slow",
      title: run.cut(`The ${isPage ? "page" : "request"} ${routeOf(url)} is slow to answer`, 200),
      expected: `The server starts to answer within ${SLOW_MS / 1000} seconds.`,
      actual: `${run.cut(pathOf(url), 300)} took ${(ms / 1000).toFixed(1)} seconds.`,
      steps: [step.record.n],
      route: routeOfStep(step),
      locus: isPage ? "page" : locusOf({ role: "request", name: routeOf(url) }, run),
      onAnyRoute: !isPage,
    }));
}

export const slowAnswer: Check = {
  /** What a button set off cannot be asked for again. */
  onStep(arrival) {
    const { control, record } = arrival.step;
    const isPressed = control?.role === "button" && tookLong(arrival);
    return isPressed ? slowAnswers(arrival.run.session.tab, record.durationMs + 1000, arrival) : [];
  },
  /** A page counts only when it is slow twice, since a first load may be what warms a server up. */
  inSpare: {
    lanes: ["own"],
    async *measure(probe) {
      if (tookLong(probe)) yield* await slowAnswers(probe.spare.tab, Number.MAX_SAFE_INTEGER, probe);
    },
  },
};
