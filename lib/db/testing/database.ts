import { inject } from "vitest";
import { createDatabase, MIGRATED_TEMPLATE } from "./databases";

// Runs before each test file's imports. The databases go when the cluster does.
process.env.DATABASE_URL = await createDatabase(inject("clusterUrl"), { template: MIGRATED_TEMPLATE });
