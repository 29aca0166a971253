import { randomUUID } from "node:crypto";
import { withConnection } from "@/lib/db/migrate/connection";

export const MIGRATED_TEMPLATE = "migrated";

/** Creates a database in the cluster and returns its address. It is empty unless a template is named. */
export async function createDatabase(
  clusterUrl: string,
  { name = randomUUID() as string, template = "template0" } = {},
) {
  await withConnection(clusterUrl, (client) => client.query(`CREATE DATABASE "${name}" TEMPLATE "${template}"`));
  const url = new URL(clusterUrl);
  url.pathname = name;
  return url.href;
}

export function query(databaseUrl: string, sql: string) {
  return withConnection(databaseUrl, async (client) => (await client.query(sql)).rows);
}
