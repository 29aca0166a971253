import { defectsByCategory } from "@/canary/demo/defects";
import { oddBehaviours } from "@/canary/demo/odd-behaviours";
import type { Defect } from "@/canary/demo/planted/defect";
import { type Finding, fits, isAbout } from "./fit";

export interface Share {
  count: number;
  of: number;
}

export interface Score {
  recall: Share;
  recallByCategory: Record<string, Share>;
  recallByFoundBy: Record<Defect["foundBy"], Share>;
  /** Duplicates count neither for it nor against it. */
  precision: Share;
  found: { defect: string; finding: Finding }[];
  missed: Pick<Defect, "id" | "foundBy" | "description">[];
  /** Further findings about a defect that has one. */
  duplicates: { defect: string; finding: Finding }[];
  /** Findings that fit no defect which is on, each with the odd behaviour that it is about, if any. */
  unmatched: { oddBehaviour?: string; finding: Finding }[];
  oddBehavioursReported: Share;
}

/** Pairs as many as can be paired, one finding to a defect, so that the order of findings cannot change a score. */
function pair(findings: Finding[], defects: readonly Defect[]): Map<Finding, Defect> {
  const pairs = new Map<Finding, Defect>();
  function place(defect: Defect, tried: Set<Finding>): boolean {
    for (const finding of findings) {
      if (tried.has(finding) || !fits(finding, defect)) continue;
      tried.add(finding);
      const holder = pairs.get(finding);
      if (holder && !place(holder, tried)) continue;
      pairs.set(finding, defect);
      return true;
    }
    return false;
  }
  for (const defect of defects) place(defect, new Set());
  return pairs;
}

/** Scores the sightings of all runs against the defects that were on. As on the board, one fingerprint is one finding. */
export function score(sightings: Finding[], defects: readonly Defect[]): Score {
  const findings = [...new Map(sightings.map((sighting) => [sighting.fingerprint, sighting])).values()];
  const pairs = pair(findings, defects);
  const paired = new Set(pairs.values());
  const duplicates: Score["duplicates"] = [];
  const unmatched: Score["unmatched"] = [];
  for (const finding of findings.filter((each) => !pairs.has(each))) {
    const defect = defects.find((each) => fits(finding, each));
    if (defect) duplicates.push({ defect: defect.id, finding });
    else unmatched.push({ oddBehaviour: oddBehaviours.find((odd) => isAbout(finding, odd))?.id, finding });
  }
  const recallOf = (isCounted: (defect: Defect) => boolean): Share => ({
    count: [...paired].filter(isCounted).length,
    of: defects.filter(isCounted).length,
  });
  return {
    recall: recallOf(() => true),
    recallByCategory: Object.fromEntries(
      Object.entries<readonly Defect[]>(defectsByCategory).map(([name, all]) => [
        name,
        recallOf((each) => all.includes(each)),
      ]),
    ),
    recallByFoundBy: {
      measuring: recallOf(({ foundBy }) => foundBy === "measuring"),
      judgement: recallOf(({ foundBy }) => foundBy === "judgement"),
    },
    precision: { count: pairs.size, of: pairs.size + unmatched.length },
    found: [...pairs].map(([finding, { id }]) => ({ defect: id, finding })),
    missed: defects
      .filter((each) => !paired.has(each))
      .map(({ id, foundBy, description }) => ({ id, foundBy, description })),
    duplicates,
    unmatched,
    oddBehavioursReported: {
      count: new Set(unmatched.flatMap(({ oddBehaviour }) => oddBehaviour ?? [])).size,
      of: oddBehaviours.length,
    },
  };
}
