import { join } from "node:path";
import pRetry from "p-retry";
import { openCluster } from "@/lib/db/local-postgres/cluster";
import { withConnection } from "@/lib/db/migrate/connection";
import { messageOf, WalkonError } from "@/lib/domain/errors";
import { OIDC_SETTINGS, type Settings } from "@/lib/domain/settings";
import { baseEnvironment, NEXT_ENVIRONMENT } from "../base-environment";
import type { Lifetime } from "../lifetime";
import { prepareDatabase } from "../prepare-database";
import { bundleOf } from "../setup/child-bundles";
import { setup } from "../setup/setup";
import { claimDataFolder, loadKeys } from "./data-folder";
import { addressOf, checkCanListen } from "./listen";
import { type Child, startChild } from "./start-child";
import { supervise } from "./supervise";

const HEALTH_DEADLINE_MS = 60_000;

export async function serve(settings: Settings, lifetime: Lifetime): Promise<void> {
  const { DATABASE_URL: ownDatabase, WALKON_DATA_DIR: dataFolder } = settings;
  const endpoint = { host: settings.WALKON_HOST, port: settings.PORT };

  // Whatever can be refused at once comes before the set-up, which can take minutes.
  await claimDataFolder(dataFolder, lifetime);
  await checkCanListen(endpoint);
  if (ownDatabase) await withConnection(ownDatabase, () => Promise.resolve());
  const keys = await loadKeys(dataFolder);
  const browserPath = await setup({ browser: settings.WALKON_BROWSER, postgres: !ownDatabase }, lifetime.signal);

  const databaseUrl = ownDatabase ?? (await startLocalDatabase(dataFolder, lifetime));
  const prepared = prepareDatabase(databaseUrl, settings);
  const worker: Child = {
    name: "The worker",
    entry: bundleOf("worker-child"),
    env: { ...process.env, DATABASE_URL: databaseUrl },
    orders: prepared.then(() => ({ settings, browserPath, workingFolder: process.cwd() })),
  };
  const web: Child = {
    name: "The web app",
    entry: bundleOf("web-child"),
    env: {
      ...baseEnvironment(),
      ...NEXT_ENVIRONMENT,
      DATABASE_URL: databaseUrl,
      ...Object.fromEntries(OIDC_SETTINGS.map((name) => [name, settings[name]])),
      AUTH_SECRET: keys.authSecret,
      WALKON_HOST: endpoint.host,
      PORT: String(endpoint.port),
    },
    orders: prepared.then(() => "start"),
  };
  const [{ setupCode }] = await Promise.all([
    prepared,
    ...[worker, web].flatMap((child) => [
      child.orders,
      supervise(child.name, () => startChild(child, lifetime), lifetime),
    ]),
  ]);

  const address = addressOf(endpoint);
  await waitUntilHealthy(address, lifetime.signal);
  const setupLine = setupCode ? `\nCreate the admin with this one-time link: ${address}/setup?code=${setupCode}` : "";
  console.log(`Walkon is running at ${address}${setupLine}`);
  await lifetime.ended();
  console.log("Stopping.");
}

async function startLocalDatabase(dataFolder: string, lifetime: Lifetime): Promise<string> {
  const cluster = await openCluster(join(dataFolder, "postgres"));
  lifetime.defer(cluster.close);
  await supervise("PostgreSQL", cluster.start, lifetime);
  return cluster.url;
}

async function waitUntilHealthy(address: string, signal: AbortSignal): Promise<void> {
  const check = async (): Promise<void> => {
    const response = await fetch(`${address}/api/health`, { signal }).catch((error: Error) => {
      throw new Error(messageOf(error.cause ?? error));
    });
    const body = await response.text();
    if (!response.ok) throw new Error(`${response.status} ${body.slice(0, 200)}`);
  };
  await pRetry(check, {
    retries: Number.POSITIVE_INFINITY,
    maxRetryTime: HEALTH_DEADLINE_MS,
    minTimeout: 25,
    maxTimeout: 1000,
    signal,
  }).catch((error: unknown) => {
    throw new WalkonError("unavailable", `Walkon did not become healthy at ${address}/api/health: ${messageOf(error)}`);
  });
}
