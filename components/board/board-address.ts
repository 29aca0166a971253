import { z } from "zod";
import { withQuery } from "@/components/data/api";
import { textParam } from "@/components/data/search-params";
import { findingStatusSchema, severitySchema } from "@/lib/domain/finding";

export const filtersSchema = z.object({
  status: findingStatusSchema.catch("pending"),
  severity: severitySchema.optional().catch(undefined),
  target: textParam,
  batch: textParam,
});
export type Filters = z.infer<typeof filtersSchema>;

export const selectionSchema = z.object({ finding: textParam, sighting: textParam });
export type Selection = z.infer<typeof selectionSchema>;

export function boardHref({ status, ...rest }: Partial<Record<keyof Filters | keyof Selection, string>>): string {
  return withQuery("/board", { status: status === "pending" ? undefined : status, ...rest });
}
