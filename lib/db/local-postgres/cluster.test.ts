import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { query } from "@/lib/db/testing/databases";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";
import { findPostgres } from "./binaries";
import { openCluster } from "./cluster";

async function running(folder: string) {
  const cluster = await openCluster(folder);
  onTestFinished(cluster.close);
  const server = await cluster.start();
  onTestFinished(server.stop);
  return { url: cluster.url, server };
}

test("a new cluster is private, durable and UTF-8, whatever its path", async () => {
  const parent = join(temporaryFolder(), `it's "my" dätä, 100% & more ${"x".repeat(120)}`);
  const folder = join(parent, "postgres");
  mkdirSync(`${folder}.new/left-by-an-interrupted-start`, { recursive: true });
  const { url, server } = await running(folder);

  expect(
    await query(
      url,
      `SELECT current_setting('listen_addresses') AS tcp, current_setting('fsync') AS fsync,
              current_setting('server_encoding') AS encoding, lower('ÉÜ') AS folded`,
    ),
  ).toEqual([{ tcp: "", fsync: "on", encoding: "UTF8", folded: "éü" }]);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(statSync(folder).uid).not.toBe(0);

  await server.stop();
  expect(existsSync(join(folder, "postmaster.pid"))).toBe(false);
});

test("committed rows outlive kill -9, also when the old process id now belongs to another program", async () => {
  const folder = join(temporaryFolder(), "postgres");
  const pidFile = join(folder, "postmaster.pid");
  const first = await running(folder);
  await query(first.url, "CREATE TABLE kept AS SELECT 42 AS answer");
  process.kill(Number.parseInt(readFileSync(pidFile, "utf8"), 10), "SIGKILL");
  expect(await first.server.ended).toEqual({ succeeded: false, reason: "SIGKILL" });

  // PostgreSQL heeds only a process of its own account, such as the server that the tests share.
  const [{ pid }] = await query(
    process.env.DATABASE_URL as string,
    "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'",
  );
  writeFileSync(pidFile, readFileSync(pidFile, "utf8").replace(/^\d+/, pid));

  const second = await running(folder);
  expect(await query(second.url, "SELECT answer FROM kept")).toEqual([{ answer: 42 }]);
});

test("a cluster of a version that is not installed is left alone", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "PG_VERSION"), "99\n");
  await expect(openCluster(folder)).rejects.toThrow(/opens only with PostgreSQL 99, which is not installed/);
});

test("servers are listed newest first, without those that are too old or do not run", async () => {
  const scripts = ["14.2", "12.9", "17beta1"].map((version) => `echo "postgres (PostgreSQL) ${version}"`);
  const folders = [...scripts, "exit 1"].map((script) => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "postgres"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return folder;
  });
  expect((await findPostgres(folders)).map(({ major }) => major)).toEqual([17, 14]);
});
