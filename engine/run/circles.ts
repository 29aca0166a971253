import { shortHash } from "@/lib/domain/fingerprint";
import type { Step } from "@/lib/domain/record";

const WARN_AT = 3;
const STUCK_AT = 6;

function signOf({ action, observation }: Step): string {
  return shortHash(action, observation.replace(/\be\d+\b/g, "").replace(/\d+:\d\d(:\d\d)?/g, ""));
}

/** Whether the latest steps have all been done before, with the same result. */
export function circling(steps: Step[]): "no" | "warn" | "stuck" {
  const signs = steps.map(signOf);
  const repeats = signs.length - 1 - signs.findLastIndex((sign, at) => signs.indexOf(sign) === at);
  return repeats >= STUCK_AT ? "stuck" : repeats >= WARN_AT ? "warn" : "no";
}
