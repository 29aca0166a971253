import type { TestProject } from "vitest/node";
import { startScratchCluster } from "@/lib/db/local-postgres/scratch-cluster";
import { migrate } from "@/lib/db/migrate/migrate";
import { createDatabase, MIGRATED_TEMPLATE } from "./databases";

declare module "vitest" {
  interface ProvidedContext {
    clusterUrl: string;
  }
}

/** Starts one cluster for the whole test run, with a migrated database for each test file to copy. */
export default async function setup(project: TestProject) {
  const cluster = await startScratchCluster();
  try {
    await migrate(await createDatabase(cluster.url, { name: MIGRATED_TEMPLATE }));
  } catch (error) {
    await cluster.remove();
    throw error;
  }
  project.provide("clusterUrl", cluster.url);
  return cluster.remove;
}
