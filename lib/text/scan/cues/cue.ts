import type { Rule } from "../hit";
import type { Span } from "../reading";

/**
 * How much a cue says by itself. Cues of different rules that stand close together add up.
 * - certain: honest pages do not say this.
 * - likely: honest pages rarely say it, and never in hidden text.
 * - odd, faint, trace: honest pages say it, but not together with other cues.
 */
export const WEIGHT = { certain: 6, likely: 5, odd: 4, faint: 3, trace: 2 } as const;
export type Strength = keyof typeof WEIGHT;

export type Pattern = [Strength, Span[]];
export type Cue = { rule: Rule; weight: number; span: Span };

/** The strongest of the patterns that matched, if any did. */
export function strongest(rule: Rule, patterns: Pattern[]): Cue[] {
  let best: Cue | undefined;
  for (const [strength, [span]] of patterns) {
    if (span && WEIGHT[strength] > (best?.weight ?? 0)) best = { rule, weight: WEIGHT[strength], span };
  }
  return best ? [best] : [];
}

export function when(condition: boolean, spans: Span[]): Span[] {
  return condition ? spans : [];
}
