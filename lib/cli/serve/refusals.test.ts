import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";
import { freePort, launch } from "../testing/launch";

/** The one line with which the command refuses to start. */
async function refusal(env: Record<string, string>, { command = "serve", folder = temporaryFolder() } = {}) {
  const { exitCode, output } = launch(command, folder, { PORT: String(await freePort()), ...env });
  expect(await exitCode).toBe(1);
  expect(output()).toMatch(/^.+\n$/);
  return output();
}

test("a bad setting", async () => {
  expect(await refusal({ PORT: "eighty" })).toMatch(/^PORT must be a whole number/);
});

test("a taken port", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void other.close());
  await once(other, "listening");
  const { port } = other.address() as AddressInfo;
  expect(await refusal({ PORT: String(port) })).toContain(`Port ${port} on 127.0.0.1 is in use`);
});

test.each([
  ["unreachable", "hunter2", /^Cannot connect to PostgreSQL at 127\.0\.0\.1:\d+ .*ECONNREFUSED/],
  ["unreadable", "hunter2#", /^DATABASE_URL .*percent-encoded/],
])("an %s DATABASE_URL, without its password", async (_, password, expected) => {
  const line = await refusal({ DATABASE_URL: `postgresql://me:${password}@127.0.0.1:${await freePort()}/walkon` });
  expect(line).toMatch(expected);
  expect(line).not.toContain("hunter2");
});

test("a data folder that cannot be written", async () => {
  const file = join(temporaryFolder(), "file");
  writeFileSync(file, "");
  expect(await refusal({ WALKON_DATA_DIR: join(file, "data") })).toMatch(/^Cannot write to the data folder .*ENOTDIR/);
});

test("damaged keys, which are kept", async () => {
  const folder = temporaryFolder();
  const keys = join(folder, ".walkon/keys.json");
  mkdirSync(join(folder, ".walkon"));
  writeFileSync(keys, "{");
  expect(await refusal({}, { folder })).toMatch(/^Cannot read the keys/);
  expect(readFileSync(keys, "utf8")).toBe("{");
});

test("a worker with no database", async () => {
  expect(await refusal({}, { command: "worker" })).toMatch(/^DATABASE_URL must be set/);
});
