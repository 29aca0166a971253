import { db } from "@/lib/db/client";
import type { Finding, Prisma } from "@/lib/db/generated/client";
import { foldNumbers } from "@/lib/domain/fingerprint";
import type { Duplicate } from "@/lib/domain/views/finding";
import { FINDING_SUMMARY, type FindingRow, toFindingSummary } from "./finding-row";

/** The newest that share the route, and as many that share the symptom, so that the cost does not grow with the board. */
const CANDIDATES = 100;
const SUGGESTED = 3;
const WORDS = new Intl.Segmenter("und", { granularity: "word" });

export async function duplicatesOf(finding: Finding): Promise<Duplicate[]> {
  if (finding.kind === "security") return [];
  const { id, targetId, route, symptom } = finding;
  const newest = (where: Prisma.FindingWhereInput): Promise<FindingRow[]> =>
    db().finding.findMany({
      where: { ...where, targetId, id: { not: id }, mergedIntoId: null, kind: { not: "security" } },
      orderBy: { id: "desc" },
      take: CANDIDATES,
      ...FINDING_SUMMARY,
    });
  const candidates = await Promise.all([newest({ route }), newest({ symptom, route: { not: route } })]);
  const words = wordsOf(finding.title);
  return candidates
    .flat()
    .flatMap((other) => {
      const shared = overlap(words, wordsOf(other.title));
      const why = likeness(finding, other, shared);
      return why ? [{ other, why, score: shared + Number(other.locus === finding.locus) }] : [];
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, SUGGESTED)
    .map(({ other, why }) => ({ ...toFindingSummary(other), why }));
}

function likeness(a: Finding, b: Finding, sharedWords: number): string | undefined {
  const isSameSpot = a.locus === b.locus && a.locus !== "page";
  const [isMeasuredA, isMeasuredB] = [a, b].map(({ symptom }) => symptom.startsWith("a11y:"));
  if (isSameSpot && a.symptom === b.symptom && a.route !== b.route) return "The same symptom and spot on another page.";
  // Measured rules are exact, and their titles are all alike.
  if (isMeasuredA && isMeasuredB) return undefined;
  if (isSameSpot && a.route === b.route) return "The same spot on the same page.";
  if (a.route === b.route && sharedWords >= 0.4) return "A similar title on the same page.";
  return sharedWords >= 0.7 ? "A similar title and the same symptom." : undefined;
}

function wordsOf(title: string): Set<string> {
  const segments = [...WORDS.segment(foldNumbers(title).toLowerCase())];
  return new Set(segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment));
}

/** The share of all their words that both have. */
function overlap(a: Set<string>, b: Set<string>): number {
  const both = [...a].filter((word) => b.has(word)).length;
  return both / Math.max(1, a.size + b.size - both);
}
