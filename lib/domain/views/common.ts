import { z } from "zod";

export const idSchema = z.uuid({
  error: (issue) => (issue.input === undefined ? "This is required." : "This is not an id."),
});

export const timeSchema = z.iso.datetime();

/** One page of a list. `nextCursor` is null on the last page. */
export type Page<Item> = { items: Item[]; nextCursor: string | null };

/** What targets and casts carry beside the fields of their form. */
export const editableShape = {
  id: idSchema,
  /** Goes back as `expectedVersion` with an update. */
  version: z.int(),
  isDemo: z.boolean(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
  archivedAt: timeSchema.nullable(),
};
