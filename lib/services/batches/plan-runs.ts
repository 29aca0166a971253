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

/** Played signed out, a persona with a role would report every closed door as a fault. */
export function refuseMissingAccounts({ slug, signIn }: Target, personas: Persona[]): void {
  const roles = signIn.accounts.map((account) => account.role);
  const persona = personas.find(({ role }) => role && !roles.includes(role));
  if (!persona) return;
  const accounts = roles.length > 0 ? `has accounts only for ${roles.join(", ")}` : "has no accounts";
  throw fieldError(
    "invalid_input",
    "cast",
    `The persona ${persona.slug} has the role ${persona.role}, but the target ${slug} ${accounts}. ` +
      "Have an admin add the account to the target, or change the persona's role.",
  );
}
