import { findPostgres, OLDEST_POSTGRES } from "@/lib/db/local-postgres/binaries";
import { WalkonError } from "@/lib/domain/errors";
import { install } from "./install";
import type { Operator } from "./operator";
import { installationOf } from "./package-managers";

export async function ensurePostgres(operator: Operator, searchFolders?: string[]): Promise<void> {
  const isInstalled = async (): Promise<boolean> => (await findPostgres(searchFolders)).length > 0;
  if (await isInstalled()) return;
  const installation = await installationOf("PostgreSQL");
  if (installation) await install("PostgreSQL", installation, operator);
  if (await isInstalled()) return;
  throw new WalkonError(
    "unavailable",
    `Walkon needs PostgreSQL ${OLDEST_POSTGRES} or later. Install it and put its bin folder on PATH, or set DATABASE_URL.`,
  );
}
