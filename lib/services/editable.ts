// What targets and casts share: a slug, a version and an archive.
import { z } from "zod";
import { WalkonError } from "@/lib/domain/errors";
import { slugSchema } from "@/lib/domain/fields";
import { pagingShape } from "./paging";
import { fieldError } from "./refusals";

type Entity = "target" | "cast";

export const bySlugSchema = z.object({ slug: slugSchema });

export const updateShape = {
  /** Names the one to change; `slug` may rename it. */
  currentSlug: slugSchema,
  expectedVersion: z.int32("Send the version that you last read."),
};

export const listEditableSchema = z.strictObject({
  ...pagingShape,
  /** Lists the archived ones in place of the others. */
  archived: z.union([z.boolean(), z.stringbool()], "Give true or false.").default(false),
});

export function archiveFilter(archived: boolean): { archivedAt: { not: null } | null } {
  return { archivedAt: archived ? { not: null } : null };
}

type EditableRow = {
  id: string;
  slug: string;
  version: number;
  isDemo: boolean;
  createdAt: Date;
  updatedAt: Date;
  archivedAt: Date | null;
};
type EditableView = Omit<EditableRow, `${string}At`> & {
  createdAt: string;
  updatedAt: string;
  archivedAt: string | null;
};

export function toEditableView(row: EditableRow): EditableView {
  return {
    id: row.id,
    slug: row.slug,
    version: row.version,
    isDemo: row.isDemo,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
    archivedAt: row.archivedAt?.toISOString() ?? null,
  };
}

export function staleVersion(entity: Entity): WalkonError {
  return new WalkonError("conflict", `This ${entity} was changed after you opened it. Reload it, then edit it again.`);
}

const uniqueViolationSchema = z.object({ code: z.literal("P2002") });

/** Lets the unique index decide, since a look beforehand can lose a race. */
export async function claimingSlug<Row>(entity: Entity, write: Promise<Row>): Promise<Row> {
  try {
    return await write;
  } catch (error) {
    if (!uniqueViolationSchema.safeParse(error).success) throw error;
    throw fieldError("conflict", "slug", `Another ${entity}, perhaps an archived one, has this slug.`);
  }
}

/** The target or cast that a field of the input names. */
export function named<Row>(row: Row | null, entity: Entity): Row {
  if (!row) throw fieldError("not_found", entity, `There is no such ${entity}.`);
  return row;
}

export function refuseArchived(row: EditableRow, entity: Entity): void {
  if (row.archivedAt) throw fieldError("conflict", entity, `This ${entity} is archived. Restore it first.`);
}
