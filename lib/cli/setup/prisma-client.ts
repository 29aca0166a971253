import { createRequire } from "node:module";
import { baseEnvironment } from "../base-environment";
import { PACKAGE_ROOT } from "../package-root";
import { runQuietly } from "./run-quietly";
import { unlessFresh } from "./unless-fresh";

const CLIENT = { root: PACKAGE_ROOT, sources: ["prisma/schema.prisma", "package.json"], folder: "lib/db/generated" };

export function ensurePrismaClient(signal?: AbortSignal): Promise<void> {
  return unlessFresh(
    CLIENT,
    () =>
      runQuietly(process.execPath, [createRequire(import.meta.url).resolve("prisma/build/index.js"), "generate"], {
        what: "Generating the database client",
        env: {
          ...baseEnvironment(),
          // Prisma downloads its native engine unless this names an executable. `generate` has no use for it.
          PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
          CHECKPOINT_DISABLE: "1",
        },
        signal,
      }),
    signal,
  );
}
