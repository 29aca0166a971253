import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";
import { NEXT_ENVIRONMENT } from "./base-environment";
import { PACKAGE_ROOT } from "./package-root";

test("Next.js, which loads .env by default, leaves it alone", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, ".env"), "ANTHROPIC_API_KEY=provider-key");
  const script = 'require("@next/env").loadEnvConfig(process.argv[1]); process.env.ANTHROPIC_API_KEY';
  const keySeenWith = async (env: Record<string, string>) =>
    (await execa(process.execPath, ["-p", script, folder], { cwd: PACKAGE_ROOT, env, extendEnv: false })).stdout;
  expect(await keySeenWith({})).toBe("provider-key");
  expect(await keySeenWith(NEXT_ENVIRONMENT)).toBe("undefined");
});
