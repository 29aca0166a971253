import { accessTo, isSecure } from "@/lib/domain/allow-list";
import type { Persona } from "@/lib/domain/cast";
import { type LimitOverrides, resolveLimits } from "@/lib/domain/limits";
import type { RunSettings } from "@/lib/domain/record";
import type { Target } from "@/lib/domain/target";
import { fieldError } from "../refusals";

/** The settings of one run for each persona and scenario. */
export function planRuns(target: Target, personas: Persona[], batchLimits: LimitOverrides): RunSettings[] {
  return personas.flatMap(({ scenarios, limits, ...persona }) =>
    scenarios.map((scenario) => ({ target, persona, scenario, limits: resolveLimits(limits, batchLimits) })),
  );
}

/** The target with another of its `visit` hosts in the base URL's place. */
export function movedTo(baseUrl: string, target: Target): Target {
  const url = new URL(baseUrl);
  if (isSecure(new URL(target.baseUrl)) && !isSecure(url)) {
    throw fieldError("invalid_input", "baseUrl", "The target is served over https, so this address must be too.");
  }
  if (!accessTo(url, target).includes("visit")) {
    throw fieldError("invalid_input", "baseUrl", `${url.host} is not a visit host on the target's allow list.`);
  }
  return { ...target, baseUrl };
}
