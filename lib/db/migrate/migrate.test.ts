import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { createDatabase, query } from "@/lib/db/testing/databases";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";
import { migrate } from "./migrate";
import { PRISMA_FOLDER, readMigrations } from "./migrations";
import { missingSql } from "./missing-sql";
import { NO_FILTERS, withSchemaEngine } from "./schema-engine";
import { writeMigration } from "./write-migration";

const emptyDatabase = () => createDatabase(inject("clusterUrl"));

function prismaFolder(migrations: Record<string, string>) {
  const folder = temporaryFolder();
  for (const [name, sql] of Object.entries(migrations)) {
    mkdirSync(join(folder, "migrations", name), { recursive: true });
    writeFileSync(join(folder, "migrations", name, "migration.sql"), sql);
  }
  return folder;
}

test("schema.prisma and the migrations agree (if not: npm run migration -- <name>)", async () => {
  expect(await missingSql(await emptyDatabase())).toBeUndefined();
});

test("Prisma's own engine finds the history complete and unedited", async () => {
  const migrationsList = {
    baseDir: PRISMA_FOLDER,
    lockfile: { path: "migration_lock.toml", content: 'provider = "postgresql"' },
    shadowDbInitScript: "",
    migrationDirectories: (await readMigrations(PRISMA_FOLDER)).map(({ name, sql }) => ({
      path: name,
      migrationFile: { path: "migration.sql", content: { tag: "ok" as const, value: sql } },
    })),
  };
  const diagnosis = await withSchemaEngine(process.env.DATABASE_URL as string, (engine) =>
    engine.diagnoseMigrationHistory({ migrationsList, optInToShadowDatabase: false, filters: NO_FILTERS }),
  );
  expect(diagnosis).toMatchObject({ hasMigrationsTable: true, editedMigrationNames: [], failedMigrationNames: [] });
  expect(diagnosis.history).toBeFalsy();
});

test("several starts at once apply each migration once, in order", async () => {
  const url = await emptyDatabase();
  const folder = prismaFolder({ "2_fill": "INSERT INTO t VALUES ('a;b')", "1_create": "CREATE TABLE t (v text)" });
  const applied = await Promise.all(Array.from({ length: 6 }, () => migrate(url, folder)));
  expect(applied.flat()).toEqual(["1_create", "2_fill"]);
  expect(await query(url, "SELECT v FROM t")).toEqual([{ v: "a;b" }]);
});

test("a failed migration leaves nothing behind, and applies once it is mended", async () => {
  const url = await emptyDatabase();
  await expect(migrate(url, prismaFolder({ "1_t": "CREATE TABLE t (v int); SELECT 1 / 0" }))).rejects.toThrow(
    "Migration 1_t failed and was rolled back: division by zero",
  );
  expect(await migrate(url, prismaFolder({ "1_t": "CREATE TABLE t (v int)" }))).toEqual(["1_t"]);
});

test("a database that is newer than the code is refused untouched", async () => {
  const url = await emptyDatabase();
  await migrate(url, prismaFolder({ "1_a": "", "3_newer": "" }));
  await expect(migrate(url, prismaFolder({ "1_a": "", "2_b": "" }))).rejects.toThrow(/3_newer, so a newer Walkon/);
  expect(await query(url, "SELECT 1 FROM _prisma_migrations")).toHaveLength(2);
});

test("a new migration holds only the difference from the schema", async () => {
  const folder = prismaFolder({ "1_note": 'CREATE TABLE "Note" (id text PRIMARY KEY)' });
  writeFileSync(
    join(folder, "schema.prisma"),
    'datasource db {\n provider = "postgresql"\n}\nmodel Note {\n id String @id\n title String?\n}\n',
  );
  const file = (await writeMigration("add_title", folder)) as string;
  expect(file).toMatch(/\/\d{14}_add_title\/migration\.sql$/);
  expect(readFileSync(file, "utf8")).toMatch(/^-- AlterTable\nALTER TABLE "Note" ADD COLUMN +"title" TEXT;\n$/);
  expect(await missingSql(await emptyDatabase(), folder)).toBeUndefined();
  await expect(writeMigration("../outside", folder)).rejects.toThrow(/letters, digits/);
});
