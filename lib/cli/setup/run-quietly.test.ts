import { expect, test } from "vitest";
import { descendantsOf, stillRunning } from "../testing/processes";
import { runQuietly } from "./run-quietly";

const options = { what: "The build", env: { PATH: process.env.PATH } };

test("a failure shows the tool's output", async () => {
  await expect(runQuietly("sh", ["-c", "echo broken >&2; exit 3"], options)).rejects.toThrow(
    "The build failed (exit code 3):\nbroken",
  );
});

test("stopping ends the tool's own children too", async () => {
  const stop = new AbortController();
  const run = runQuietly("sh", ["-c", "sleep 601 & sleep 601"], { ...options, signal: stop.signal });
  const sleepers = () => descendantsOf(process.pid).filter(({ command }) => command === "sleep 601");
  await expect.poll(sleepers, { timeout: 30_000 }).toHaveLength(2);
  const started = sleepers();
  stop.abort();
  await expect(run).rejects.toThrow(/aborted/);
  await expect.poll(() => stillRunning(started), { timeout: 30_000 }).toEqual([]);
});
