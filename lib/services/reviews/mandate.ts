// What the reviewer pass may settle. It is decided here from stored facts, whatever the model says.
import type { Finding, Review, Sighting } from "@/lib/db/generated/client";
import { isForPeopleOnly } from "../findings/confirm-step";

export type Reviewed = Pick<Sighting, "quoteFound"> & { review: Review };

/** Of all the finding's sightings. */
export type Standing = { isFromSuspectRun: boolean; hasUnrefutedSighting: boolean };

/** Why the pass only advises on this sighting, or nothing if it may settle the finding. */
export function reasonToOnlyAdvise(finding: Finding, sighting: Reviewed, standing: Standing): string | undefined {
  const { verdict, steps } = sighting.review;
  if (isForPeopleOnly(finding)) return "Only a person decides a high-severity or security finding.";
  if (standing.isFromSuspectRun) return "A page may have tried to instruct a model in a run that saw this.";
  if (finding.status !== "pending") return `The finding was already ${finding.status}.`;
  if (finding.statusBy) return "This finding was reopened, and is left to people.";
  if (verdict === "unsure") return "The model is unsure.";
  if (verdict && steps.length === 0) return "The model relied on none of the cited steps.";
  if (verdict === "supported")
    return sighting.quoteFound === false ? "The page did not show the report's quote." : undefined;
  return standing.hasUnrefutedSighting ? "Another sighting of this finding still stands." : undefined;
}
