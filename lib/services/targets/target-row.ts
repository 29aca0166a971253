import { db, type Transaction } from "@/lib/db/client";
import type { Target as TargetRow } from "@/lib/db/generated/client";
import { secretNamesOf, type Target } from "@/lib/domain/target";
import { type SetNames, secretStateOf, type TargetView } from "@/lib/domain/views/target";
import { named, toEditableView } from "../editable";
import { found } from "../refusals";
import { liveSecretNames } from "../workers/heartbeat";

type StoredSettings = Omit<Target, "slug">;

export function toTarget(row: TargetRow): Target {
  return { slug: row.slug, ...(row.settings as StoredSettings) };
}

function viewOf(row: TargetRow, setNames: SetNames): TargetView {
  const target = toTarget(row);
  const secretStates = secretNamesOf(target).map((name) => ({ name, state: secretStateOf(name, setNames) }));
  return { ...toEditableView(row), ...target, secretStates };
}

/** Takes a connection of its own, so call it after a transaction and not inside one. */
export async function toTargetView(row: TargetRow): Promise<TargetView> {
  return viewOf(row, await liveSecretNames());
}

export async function toTargetViews(rows: TargetRow[]): Promise<TargetView[]> {
  const setNames = await liveSecretNames();
  return rows.map((row) => viewOf(row, setNames));
}

export function toTargetColumns({ slug, ...settings }: Target): { slug: string; settings: StoredSettings } {
  return { slug, settings };
}

/** Holds off other writers until the transaction ends. */
export async function lockTarget(tx: Transaction, slug: string): Promise<TargetRow> {
  await tx.$executeRaw`SELECT 1 FROM "Target" WHERE slug = ${slug} FOR NO KEY UPDATE`;
  return found(await tx.target.findUnique({ where: { slug } }), "target");
}

/** The id for a list's `target` filter. A slug that names nothing is an error, lest a typo read as "no findings". */
export async function filterTargetId(slug: string | undefined): Promise<string | undefined> {
  if (!slug) return undefined;
  return named(await db().target.findUnique({ where: { slug }, select: { id: true } }), "target").id;
}
