import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: "unit", include: ["{lib/domain,lib/text,components}/**/*.test.ts"] } },
      {
        extends: true,
        test: { name: "engine", include: ["engine/**/*.test.ts"], globalSetup: "engine/testing/trust-certificate.ts" },
      },
      {
        extends: true,
        test: { name: "canary", include: ["canary/**/*.test.ts"], globalSetup: "engine/testing/trust-certificate.ts" },
      },
      {
        extends: true,
        test: {
          name: "services",
          include: ["lib/{db,services,transport,worker,cli}/**/*.test.ts"],
          globalSetup: "lib/db/testing/cluster.ts",
          setupFiles: "lib/db/testing/database.ts",
        },
      },
    ],
  },
});
