import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startScratchCluster } from "@/lib/db/local-postgres/scratch-cluster";
import { WalkonError } from "@/lib/domain/errors";
import { PRISMA_FOLDER } from "./migrations";
import { missingSql } from "./missing-sql";

/** Writes the migration that catches up with schema.prisma and returns its path, or nothing if none is needed. */
export async function writeMigration(name: string, prismaFolder = PRISMA_FOLDER): Promise<string | undefined> {
  if (!/^[\w-]{1,100}$/.test(name)) {
    throw new WalkonError("invalid_input", "A migration's name is made of letters, digits, - and _, as in add_tokens.");
  }
  const migrations = join(prismaFolder, "migrations");
  await mkdir(migrations, { recursive: true });
  const scratch = await startScratchCluster();
  const sql = await missingSql(scratch.url, prismaFolder).finally(scratch.remove);
  if (!sql) return undefined;

  const timestamp = new Date().toISOString().replace(/\D/g, "").slice(0, "yyyymmddhhmmss".length);
  const folder = join(migrations, `${timestamp}_${name}`);
  await mkdir(folder);
  const file = join(folder, "migration.sql");
  await writeFile(file, `${sql.trimEnd()}\n`);
  return file;
}
