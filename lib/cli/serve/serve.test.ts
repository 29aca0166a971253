import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { createDatabase } from "@/lib/db/testing/databases";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";
import { ensureWebBuild } from "../setup/web-build";
import { freePort, type Launched, launch } from "../testing/launch";
import { descendantsOf, stillRunning } from "../testing/processes";
import { startWalkon } from "../testing/start-walkon";

const PATIENTLY = { timeout: 60_000 };
vi.setConfig({ testTimeout: 180_000 });
beforeAll(() => ensureWebBuild(new AbortController().signal), 600_000);

async function start(folder: string, env: Record<string, string> = {}, command = "serve") {
  const port = await freePort();
  const walkon = launch(command, folder, { PORT: String(port), ...env });
  onTestFinished(async () => {
    walkon.child.kill("SIGTERM");
    await walkon.exitCode;
  });
  const url = `http://127.0.0.1:${port}`;
  const health = () => fetch(`${url}/api/health`).then(({ status }) => status, String);
  return { ...walkon, url, health };
}

function pidOf({ child }: Launched, command: RegExp) {
  return descendantsOf(child.pid).find((process) => command.test(process.command))?.pid;
}

async function expectCleanStop(walkon: Launched, signal: NodeJS.Signals) {
  const processes = descendantsOf(walkon.child.pid);
  walkon.child.kill(signal);
  expect(await walkon.exitCode).toBe(0);
  await expect.poll(() => stillRunning(processes), PATIENTLY).toEqual([]);
}

test("a first start prints the link, keeps its folder to itself, restarts what crashes and stops on Ctrl-C", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, ".env"), "WALKON_DATA_DIR=my data\n");
  const walkon = await start(folder, { ANTHROPIC_API_KEY: "provider-key", UNRELATED: "other-secret" });
  await walkon.printed(/code=\S+\n/);
  expect(walkon.output()).toMatch(
    new RegExp(`^Walkon is running at ${walkon.url}\n.*${walkon.url}/setup\\?code=\\S+\n$`),
  );
  expect(await walkon.health()).toBe(200);
  expect(statSync(join(folder, "my data")).mode & 0o777).toBe(0o700);
  expect(statSync(join(folder, "my data/keys.json")).mode & 0o777).toBe(0o600);

  if (process.platform === "linux") {
    const webEnvironment = readFileSync(`/proc/${pidOf(walkon, /web-child/)}/environ`, "utf8");
    expect(webEnvironment.includes("AUTH_SECRET=")).toBe(true);
    expect(/provider-key|other-secret/.test(webEnvironment)).toBe(false);
  }

  const second = await start(folder);
  expect(await second.exitCode).toBe(1);
  expect(second.output()).toMatch(/^Walkon is already running on the data folder .*my data\..*\n$/);

  for (const command of [/web-child/, /worker-child/, /postgres -D/]) {
    const pid = pidOf(walkon, command) as number;
    process.kill(pid, "SIGKILL");
    await expect.poll(() => pidOf(walkon, command) ?? pid, PATIENTLY).not.toBe(pid);
  }
  await expect.poll(walkon.health, PATIENTLY).toBe(200);
  expect(walkon.output()).toContain("The worker stopped (SIGKILL). Restarting it");

  await expectCleanStop(walkon, "SIGINT");
});

test("after kill -9 the children end by themselves, and the next start finds its keys and data", async () => {
  const folder = temporaryFolder();
  const token = "t".repeat(32);
  const first = await start(folder, {
    WALKON_INIT_EMAIL: "admin@example.com",
    WALKON_INIT_PASSWORD: "a long password",
    WALKON_INIT_TOKEN: token,
  });
  await first.printed(/is running/);
  const readKeys = () => readFileSync(join(folder, ".walkon/keys.json"), "utf8");
  const keys = readKeys();
  const processes = descendantsOf(first.child.pid);
  first.child.kill("SIGKILL");

  const next = await start(folder);
  await next.printed(/is running.*\n/);
  await expect.poll(() => stillRunning(processes), PATIENTLY).toEqual([]);
  expect(next.output()).not.toContain("/setup");
  expect(readKeys()).toBe(keys);
  const response = await fetch(`${next.url}/api/v1/findings`, { headers: { authorization: `Bearer ${token}` } });
  expect(response.status).toBe(200);

  await expectCleanStop(next, "SIGHUP");
});

test("with DATABASE_URL there is no local cluster, and a second worker can join", async () => {
  const env = { DATABASE_URL: await createDatabase(inject("clusterUrl")) };
  const dataDir = temporaryFolder();
  const walkon = await startWalkon({ env, dataDir });
  onTestFinished(walkon.stop);
  expect(walkon.setupLink).toContain(`${walkon.url}/setup?code=`);
  expect(existsSync(join(dataDir, "postgres"))).toBe(false);

  const worker = await start(temporaryFolder(), env, "worker");
  await worker.printed(/The worker is running/);
  await expectCleanStop(worker, "SIGTERM");
});

test("another Ctrl-C hurries past a worker that hangs", async () => {
  const walkon = await start(temporaryFolder(), { DATABASE_URL: await createDatabase(inject("clusterUrl")) });
  await walkon.printed(/is running/);
  const processes = descendantsOf(walkon.child.pid);
  process.kill(pidOf(walkon, /worker-child/) as number, "SIGSTOP");
  const impatience = setInterval(() => walkon.child.kill("SIGINT"), 200);
  await walkon.exitCode.finally(() => clearInterval(impatience));
  expect(walkon.output()).toContain("Stopping at once.");
  await expect.poll(() => stillRunning(processes), PATIENTLY).toEqual([]);
});
