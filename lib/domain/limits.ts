import { z } from "zod";

function between(min: number, max: number): z.ZodOptional<z.ZodInt> {
  const message = `Give a whole number from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}.`;
  return z.int(message).min(min, message).max(max, message).optional();
}

export const limitsSchema = z.strictObject({
  /** A persona's browser steps. */
  steps: between(1, 40),
  tokens: between(1, 5_000_000),
  seconds: between(1, 3600),
  /** The pages that the explorer opens. */
  pages: between(1, 500),
});
export type LimitOverrides = z.infer<typeof limitsSchema>;
export type Limits = Required<LimitOverrides>;

export const DEFAULT_LIMITS: Limits = { steps: 25, tokens: 600_000, seconds: 900, pages: 30 };

/** The batch's limits win over the persona's, and those over the defaults. */
export function resolveLimits(persona: LimitOverrides, batch: LimitOverrides): Limits {
  const pick = (name: keyof Limits): number => batch[name] ?? persona[name] ?? DEFAULT_LIMITS[name];
  return { steps: pick("steps"), tokens: pick("tokens"), seconds: pick("seconds"), pages: pick("pages") };
}
