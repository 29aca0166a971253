import { ensureChildBundles } from "./child-bundles";
import { ensureBrowser } from "./ensure-browser";
import { ensurePostgres } from "./ensure-postgres";
import { currentOperator } from "./operator";
import { ensurePrismaClient } from "./prisma-client";
import { ensureWebBuild } from "./web-build";

interface Needs {
  browser: string | undefined;
  postgres: boolean;
}

/** Installs and builds what is missing, and returns the browser's executable. Any questions come before the build. */
export async function setup(needs: Needs, signal: AbortSignal): Promise<string> {
  const operator = currentOperator(signal);
  const browserPath = await ensureBrowser(needs.browser, operator);
  if (needs.postgres) await ensurePostgres(operator);
  await ensurePrismaClient(signal);
  await ensureChildBundles(signal);
  await ensureWebBuild(signal);
  return browserPath;
}
