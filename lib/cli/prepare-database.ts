import { migrate } from "@/lib/db/migrate/migrate";
import type { Settings } from "@/lib/domain/settings";

/** Migrates, creates the queues and applies WALKON_INIT_*. The set-up code comes back while there is no admin. */
export async function prepareDatabase(databaseUrl: string, settings: Settings): Promise<{ setupCode?: string }> {
  process.env.DATABASE_URL = databaseUrl;
  // These need the generated client, which may not have existed when the command began.
  const [{ bootstrap }, { closeDb }] = await Promise.all([
    import("@/lib/services/access/bootstrap"),
    import("@/lib/db/client"),
    migrate(databaseUrl),
  ]);
  return bootstrap({
    email: settings.WALKON_INIT_EMAIL,
    password: settings.WALKON_INIT_PASSWORD,
    token: settings.WALKON_INIT_TOKEN,
  }).finally(closeDb);
}
