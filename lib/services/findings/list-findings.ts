import { z } from "zod";
import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { slugSchema, textField } from "@/lib/domain/fields";
import {
  findingKindSchema,
  findingStatusSchema,
  type Severity,
  severityRank,
  severitySchema,
} from "@/lib/domain/finding";
import { idSchema } from "@/lib/domain/views/common";
import type { FindingPage } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { CURSOR_MESSAGE, limitField, toPage } from "../paging";
import { found } from "../refusals";
import { filterTargetId } from "../targets/target-row";
import { FINDING_SUMMARY, toFindingSummary } from "./finding-row";

const cursorSchema = z
  .templateLiteral([severitySchema, ".", z.uuid()], CURSOR_MESSAGE)
  .transform((cursor) => cursor.split(".") as [Severity, string]);
type Cursor = z.output<typeof cursorSchema>;

/** Most severe first, then newest first. */
export const listFindings = defineOperation({
  permission: "read",
  input: z.strictObject({
    target: slugSchema.optional(),
    status: findingStatusSchema.optional(),
    severity: severitySchema.optional(),
    kind: findingKindSchema.optional(),
    persona: slugSchema.optional(),
    batch: idSchema.optional(),
    assignee: z.union([z.enum(["me", "none"]), idSchema], "Give a person's id, me or none.").optional(),
    /** Words that must each be somewhere in the title, route, locus or symptom. */
    search: textField(200).optional(),
    limit: limitField,
    cursor: z.string(CURSOR_MESSAGE).pipe(cursorSchema).optional(),
  }),
  async run(
    { target, status, severity, kind, persona, batch, assignee, search, limit, cursor },
    actor,
  ): Promise<FindingPage> {
    const where = {
      mergedIntoId: null,
      targetId: await filterTargetId(target),
      severity,
      kind,
      personas: persona ? { has: persona } : undefined,
      assigneeId: assignee === "none" ? null : assignee === "me" ? actor.id : assignee,
      AND: searchTerms(search ?? "").map((term) => ({ searchText: { contains: term } })),
      sightings: batch ? { some: { runId: { in: await runIdsOf(batch) } } } : undefined,
    };
    const [rows, counts] = await Promise.all([
      db().finding.findMany({
        where: { ...where, status, ...(cursor && after(cursor)) },
        orderBy: [{ severity: "desc" }, { id: "desc" }],
        take: limit + 1,
        ...FINDING_SUMMARY,
      }),
      countByStatus(where),
    ]);
    return { ...toPage(rows.map(toFindingSummary), limit, (last) => `${last.severity}.${last.id}`), counts };
  },
});

/** Prisma hands `contains` to LIKE as it is, wildcards included. */
function searchTerms(search: string): string[] {
  const words = new Set(search.toLowerCase().match(/\S+/g));
  return [...words].map((word) => word.replace(/[\\%_]/g, "\\$&"));
}

/** Given the ids in place of a join, the planner knows how few sightings they have. */
async function runIdsOf(batchId: string): Promise<string[]> {
  const batch = await db().batch.findUnique({ where: { id: batchId }, select: { runs: { select: { id: true } } } });
  return found(batch, "batch").runs.map((run) => run.id);
}

function after([severity, id]: Cursor): Prisma.FindingWhereInput {
  const lower = severitySchema.options.slice(0, severityRank(severity));
  return { OR: [{ severity, id: { lt: id } }, { severity: { in: lower } }] };
}

async function countByStatus(where: Prisma.FindingWhereInput): Promise<FindingPage["counts"]> {
  const groups = await db().finding.groupBy({ by: "status", where, _count: true });
  const counted = Object.fromEntries(groups.map((group) => [group.status, group._count]));
  return { pending: 0, confirmed: 0, rejected: 0, fixed: 0, ...counted };
}
