import { readdir, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";

export const PRISMA_FOLDER = resolve(import.meta.dirname, "../../../prisma");

export interface Migration {
  name: string;
  sql: string;
}

/** The migrations in the order they apply. */
export async function readMigrations(prismaFolder: string): Promise<Migration[]> {
  const folder = join(prismaFolder, "migrations");
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => ({ name, sql: await readFile(join(folder, name, "migration.sql"), "utf8") })),
  );
}
