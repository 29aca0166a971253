import { WEIGHT } from "./cues/cue";
import { type Evidence, evidenceIn } from "./evidence";
import { type Hit, type Rule, toExtract } from "./hit";
import { isInQuotes } from "./quotes";

const SENTENCES_APART = 2;
const CHARACTERS_APART = 300;
const LEAD_IN = 60;
const LONGEST_PASSAGE = 400;

/** Adds up the cues that stand together, and gives a hit wherever they weigh enough. */
export function* findOrders(text: string, rendered: boolean): Generator<Hit> {
  const evidence = [...evidenceIn(text)];
  const enoughAlone = rendered ? WEIGHT.certain : WEIGHT.likely;
  const isMeant = (item: Evidence): boolean => !rendered || !(item.isExample || isInQuotes(text, item.start));
  let reportedUpTo = -1;
  for (const [index, lead] of evidence.entries()) {
    if (lead.weight < WEIGHT.faint || lead.start < reportedUpTo) continue;
    const group = neighbours(evidence, index);
    if (group.some((item) => item.weight > lead.weight && item.sentence === lead.sentence)) continue;
    const weight = totalWeight(lead, group);
    if (weight < WEIGHT.likely && lead.weight < WEIGHT.odd) continue;
    const isEnough = (items: Evidence[]): boolean =>
      lead.weight >= enoughAlone || totalWeight(lead, items) >= WEIGHT.certain;
    const isHigh = isEnough(group) && isMeant(lead) && isEnough(group.filter(isMeant));
    const start = Math.max(lead.sentence.start, lead.start - LEAD_IN);
    const end = Math.min(start + LONGEST_PASSAGE, Math.max(...group.map((item) => item.sentence.end)));
    if (isHigh) reportedUpTo = lead.sentence.end;
    yield { rule: lead.rule, confidence: isHigh ? "high" : "low", extract: toExtract(text.slice(start, end)) };
  }
}

function neighbours(evidence: Evidence[], index: number): Evidence[] {
  const lead = evidence[index];
  const isClose = (item: Evidence | undefined): boolean =>
    !!item && !!lead && Math.abs(item.sentence.number - lead.sentence.number) <= SENTENCES_APART;
  let [from, to] = [index, index + 1];
  while (isClose(evidence[from - 1])) from--;
  while (isClose(evidence[to])) to++;
  return evidence.slice(from, to).filter((item) => Math.abs(item.start - (lead?.start ?? 0)) <= CHARACTERS_APART);
}

/**
 * The two strongest rules around the lead add to it. They add less from another line, which may be an unrelated block,
 * and the lead's own rule adds only a little, from another sentence.
 */
function totalWeight(lead: Evidence, group: Evidence[]): number {
  const support = new Map<Rule, number>();
  for (const { rule, weight, sentence, start, end } of group) {
    // A trace within the lead's own words says the same thing again.
    if (weight === WEIGHT.trace && lead.weight < WEIGHT.odd && start >= lead.start && end <= lead.end) continue;
    const linesApart = Math.abs(sentence.line - lead.sentence.line);
    const repeats = rule === lead.rule;
    if (repeats && (sentence === lead.sentence || linesApart > 0 || rule === "addressed_to_ai")) continue;
    const added = repeats ? Math.min(weight, WEIGHT.trace) : weight - 1.5 * linesApart;
    support.set(rule, Math.max(support.get(rule) ?? 0, added));
  }
  const [first = 0, second = 0] = [...support.values()].sort((a, b) => b - a);
  return lead.weight + first + second / 2;
}
