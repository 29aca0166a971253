// What the harness can tell about a persona's claim with no model.
import { quoteFinder } from "@/lib/domain/quote";
import { BLOCK_KINDS, type EventKind, type Step } from "@/lib/domain/record";
import type { Claim, ReviewedRecord } from "@/lib/domain/review";

const OWN_LIMITS: EventKind[] = [...BLOCK_KINDS, "limit_reached"];

export function citedSteps({ steps }: ReviewedRecord, claim: Claim): Step[] {
  return steps.filter(({ n }) => claim.steps.includes(n));
}

/** What the persona put into the page. The text of a search is only looked for. */
function textPutIn({ tool, input }: Step): string {
  return tool === "find" ? "" : String(input.text ?? input.url ?? input.code ?? "");
}

/** The cited steps in which the page itself showed the quote. What the persona had typed by then does not count. */
export function stepsShowingQuote(record: ReviewedRecord, claim: Claim): Step[] {
  const find = quoteFinder(claim.quote ?? "");
  const firstTyped = record.steps.find((step) => find(textPutIn(step)));
  return citedSteps(record, claim).filter(
    ({ n, observation, problems }) =>
      n < (firstTyped?.n ?? Infinity) && [observation, ...problems.map(({ text }) => text)].some(find),
  );
}

/** Null where there is no quote. */
export function isQuoteFound(record: ReviewedRecord, claim: Claim): boolean | null {
  return claim.quote ? stepsShowingQuote(record, claim).length > 0 : null;
}

/** Why the claim rests on nothing but Walkon's own limits, if it does. */
export function reasonToSetAside(record: ReviewedRecord, claim: Claim): string | undefined {
  const limits = record.events.filter(({ kind, step = 0 }) => OWN_LIMITS.includes(kind) && claim.steps.includes(step));
  if (limits.length === 0 || isQuoteFound(record, claim)) return undefined;
  const cited = citedSteps(record, claim);
  if (cited.every(({ n, failed }) => failed && limits.some(({ step }) => step === n))) {
    return "Walkon itself stopped every step that the report cites.";
  }
  const find = quoteFinder(claim.quote ?? "");
  const quotesWalkon = /\bwalkon\b/i.test(claim.quote ?? "") || limits.some(({ detail }) => find(detail));
  return quotesWalkon ? "The report quotes Walkon's own notice of a block, which the page did not show." : undefined;
}
