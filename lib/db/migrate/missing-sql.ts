import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { migrate } from "./migrate";
import { PRISMA_FOLDER } from "./migrations";
import { NO_FILTERS, withSchemaEngine } from "./schema-engine";

/** The SQL that the migrations lack to match schema.prisma, if any. It is found by migrating an empty database. */
export async function missingSql(emptyDatabaseUrl: string, prismaFolder = PRISMA_FOLDER): Promise<string | undefined> {
  await migrate(emptyDatabaseUrl, prismaFolder);
  const path = join(prismaFolder, "schema.prisma");
  const files = [{ path, content: await readFile(path, "utf8") }];
  const { exitCode, stdout } = await withSchemaEngine(emptyDatabaseUrl, (engine) =>
    engine.diff({
      from: { tag: "schemaDatasource", files, configDir: prismaFolder },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: NO_FILTERS,
    }),
  );
  return exitCode === 0 ? undefined : (stdout ?? undefined);
}
