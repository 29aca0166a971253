import { z } from "zod";
import { withQuery } from "@/components/data/api";
import { textParam } from "@/components/data/search-params";
import { findingKindSchema, findingStatusSchema, severitySchema } from "@/lib/domain/finding";

export const filtersSchema = z.object({
  status: findingStatusSchema.catch("pending"),
  target: textParam,
  severity: severitySchema.optional().catch(undefined),
  kind: findingKindSchema.optional().catch(undefined),
  persona: textParam,
  batch: textParam,
  assignee: textParam,
  search: textParam,
});
export type Filters = z.infer<typeof filtersSchema>;

export const selectionSchema = z.object({ finding: textParam, sighting: textParam });
export type Selection = z.infer<typeof selectionSchema>;

export function boardHref({ status, ...rest }: Partial<Record<keyof Filters | keyof Selection, string>>): string {
  return withQuery("/board", { status: status === "pending" ? undefined : status, ...rest });
}
