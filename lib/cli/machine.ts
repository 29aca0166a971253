import { resolve } from "node:path";
import type { Settings } from "@/lib/domain/settings";
import { isReservedName } from "@/lib/domain/tokens";
import type { WorkerMachine } from "@/lib/worker/start-worker";
import { readDotenv, type Variables, withValues } from "./settings";

/**
 * The secrets that this machine offers: the names in `folder`'s .env and those that WALKON_SECRETS lists, except
 * Walkon's own. The file is read at each use, so a changed value needs no restart.
 */
export function machineOf(
  settings: Settings,
  folder: string = process.cwd(),
  environment: Variables = process.env,
): WorkerMachine {
  const listed = settings.WALKON_SECRETS?.split(/[\s,]+/) ?? [];
  function offered(): Map<string, string | undefined> {
    const fromFile = readDotenv(resolve(folder, ".env"));
    const values = { ...withValues(fromFile), ...withValues(environment) };
    const names = [...Object.keys(fromFile), ...listed].filter(
      (name) => Object.hasOwn(values, name) && !isReservedName(name),
    );
    return new Map(names.map((name) => [name, values[name]]));
  }
  return {
    folder: settings.WALKON_DATA_DIR,
    secret: (name) => offered().get(name),
    secretNames: () => [...offered().keys()],
  };
}
