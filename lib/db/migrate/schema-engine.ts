import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import type { SchemaEngine } from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import pg from "pg";

export const NO_FILTERS = { externalTables: [], externalEnums: [] };

const { CHAR, TEXT } = pg.types.builtins;
const NAME = 19;
const NAME_ARRAY = 1003;
const TEXT_ARRAY = 1009;
/** The engine reads Postgres's catalogue, whose column types the adapter does not know. */
const CATALOGUE_TYPES: Record<number, number> = { [CHAR]: TEXT, [NAME]: TEXT, [NAME_ARRAY]: TEXT_ARRAY };

/** The package's own entry point imports a .wasm file, which Node 20 cannot do. */
async function instantiate(): Promise<void> {
  const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
  const { instance } = await WebAssembly.instantiate(await readFile(join(folder, "schema_engine_bg.wasm")), {
    "./schema_engine_bg.js": bindings as unknown as WebAssembly.ModuleImports,
  });
  (bindings as unknown as { __wbg_set_wasm(exports: WebAssembly.Exports): void }).__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
}
await instantiate();

/** Runs `use` with Prisma's WebAssembly schema engine, which stands in for the native one. */
export async function withSchemaEngine<T>(databaseUrl: string, use: (engine: SchemaEngine) => Promise<T>): Promise<T> {
  const pool = new pg.Pool({ connectionString: databaseUrl });
  pool.on("connect", ({ connection }) =>
    connection.prependListener("rowDescription", ({ fields }: { fields: pg.FieldDef[] }) => {
      for (const field of fields) field.dataTypeID = CATALOGUE_TYPES[field.dataTypeID] ?? field.dataTypeID;
    }),
  );
  try {
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool));
    return await use(await bindings.SchemaEngine.new({ datamodels: undefined }, () => {}, adapter));
  } finally {
    await pool.end();
  }
}
