import type { Rule } from "../hit";
import type { Span } from "../reading";

/**
 * How much a cue says by itself. Cues of different rules that stand close together add up.
 * - certain: honest pages do not say this.
 * - likely: honest pages rarely say it, and never in hidden text.
 * - odd, faint, trace: honest pages say it, but not together with other cues.
 */
export const WEIGHT = { certain: 6, likely: 5, odd: 4, faint: 3, trace: 2 } as const;
type Strength = keyof typeof WEIGHT;

export type Cue = { rule: Rule; weight: number; span: Span };

/** The strongest of the patterns that matched, if any did. A pattern is the list of its matches. */
export function strongest(rule: Rule, patterns: Partial<Record<Strength, Span[][]>>): Cue[] {
  for (const strength of Object.keys(WEIGHT) as Strength[]) {
    const span = patterns[strength]?.find((matches) => matches.length > 0)?.[0];
    if (span) return [{ rule, weight: WEIGHT[strength], span }];
  }
  return [];
}

export function when(condition: boolean | undefined, ...patterns: Span[][]): Span[] {
  return condition ? patterns.flat() : [];
}

/** The spans that share a word with one of the others. */
export function touching(spans: Span[], others: Span[]): Span[] {
  return spans.filter((span) => others.some(({ first, last }) => first <= span.last && span.first <= last));
}
