import { createHash, randomUUID } from "node:crypto";
import type pg from "pg";
import { messageOf, WalkonError } from "@/lib/domain/errors";
import { withConnection } from "./connection";
import { type Migration, PRISMA_FOLDER, readMigrations } from "./migrations";

/** The advisory lock and the table are those of `prisma migrate`, so either can follow the other. */
const PRISMA_LOCK = 72_707_369;
const CREATE_HISTORY = `
  CREATE TABLE _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** Applies the pending migrations and returns their names. Any number of processes may call it at once. */
export async function migrate(databaseUrl: string, prismaFolder: string = PRISMA_FOLDER): Promise<string[]> {
  const migrations = await readMigrations(prismaFolder);
  return withConnection(databaseUrl, async (client) => {
    // Held until the connection ends.
    await client.query("SELECT pg_advisory_lock($1)", [PRISMA_LOCK]);
    const applied = await readHistory(client);
    const unknown = applied.find((name) => !migrations.some((migration) => migration.name === name));
    if (unknown) {
      throw new WalkonError(
        "conflict",
        `The database has migration ${unknown}, so a newer Walkon or another app has used it. Update Walkon, or use another database.`,
      );
    }
    const pending = migrations.filter(({ name }) => !applied.includes(name));
    for (const migration of pending) await apply(client, migration);
    return pending.map(({ name }) => name);
  });
}

async function readHistory(client: pg.Client): Promise<string[]> {
  const table = await client.query("SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (table.rowCount === 0) {
    await client.query(CREATE_HISTORY).catch((error: unknown) => {
      throw new WalkonError("unavailable", `Cannot create tables in the database: ${messageOf(error)}`);
    });
  }
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL",
  );
  return rows.map(({ name }) => name);
}

/**
 * One transaction holds the SQL and its history row, so a crash never leaves half a migration. Prisma's WebAssembly
 * engine cannot do this: its adapter cuts a script at every semicolon and commits each piece.
 */
async function apply(client: pg.Client, { name, sql }: Migration): Promise<void> {
  try {
    await client.query("BEGIN");
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
    );
    await client.query("COMMIT");
  } catch (error) {
    throw new WalkonError("unavailable", `Migration ${name} failed and was rolled back: ${messageOf(error)}`);
  }
}
