import type { Prisma, Review } from "@/lib/db/generated/client";
import type { FindingSighting, ReviewView } from "@/lib/domain/views/finding";
import { toSightingView } from "../runs/run-row";
import { SEEN_IN } from "./facts";

export const FINDING_SIGHTING = {
  include: { run: { select: { ...SEEN_IN.select, driver: true, modelId: true, scenario: true } }, review: true },
} as const satisfies Prisma.SightingDefaultArgs;
type SightingRow = Prisma.SightingGetPayload<typeof FINDING_SIGHTING>;

export function toFindingSighting({ run: { batch, ...run }, review, ...sighting }: SightingRow): FindingSighting {
  return {
    ...toSightingView(sighting),
    ...run,
    batchId: batch.id,
    commit: batch.commit,
    previewUrl: batch.baseUrl,
    review: review && toReviewView(review),
  };
}

export function toReviewView(row: Review): ReviewView {
  const { outcome, message, verdict, reasons, steps, pageInstructs, modelId } = row;
  return { outcome, message, verdict, reasons, steps, pageInstructs, modelId, createdAt: row.createdAt.toISOString() };
}
