import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { freePort, launch } from "./launch";

export interface Walkon {
  url: string;
  /** Present while there is no admin. */
  setupLink?: string;
  output(): string;
  stop(): Promise<void>;
}

interface Options {
  env?: Record<string, string | undefined>;
  /** Kept after `stop`, unlike the default temporary one. */
  dataDir?: string;
}

/** Runs the real `serve` on a free port, away from the developer's .env, and waits until it is healthy. */
export async function startWalkon({ env, dataDir }: Options = {}): Promise<Walkon> {
  const folder = await mkdtemp(join(tmpdir(), "walkon-test-"));
  const settings = { PORT: String(await freePort()), WALKON_DATA_DIR: dataDir && resolve(dataDir), ...env };
  const { child, exitCode, output, printed } = launch("serve", folder, settings);
  const stop = async (): Promise<void> => {
    child.kill("SIGTERM");
    await exitCode;
    await rm(folder, { recursive: true, force: true });
  };
  await printed(/is running at \S+\n/).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const url = /is running at (\S+)/.exec(output())?.[1] as string;
  return { url, setupLink: /\S+\/setup\?code=\S+/.exec(output())?.[0], output, stop };
}
