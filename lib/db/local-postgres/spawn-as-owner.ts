import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, openSync, statSync } from "node:fs";
import { createInterface, type Interface } from "node:readline";
import type { Readable } from "node:stream";
import { execa } from "execa";
import { WalkonError } from "@/lib/domain/errors";
import { tethered } from "./tether";

const isRoot = process.getuid?.() === 0;
const NOBODY = 65_534;

export interface PostgresProgram {
  log: Interface;
  ended: Promise<{ succeeded: boolean; reason: string }>;
  stop(): Promise<void>;
}

/** PostgreSQL refuses to run as root, so root gives the folder to the `postgres` account, or else to `nobody`. */
export async function handOver(folder: string): Promise<void> {
  if (!isRoot || statSync(folder).uid !== 0) return;
  if (process.platform !== "linux") {
    throw new WalkonError("unavailable", "PostgreSQL does not run as root. Start Walkon as an ordinary user.");
  }
  const idOf = async (flag: string): Promise<number> =>
    Number((await execa("id", [flag, "postgres"], { reject: false })).stdout) || NOBODY;
  await execa("chown", ["-R", `${await idOf("-u")}:${await idOf("-g")}`, `${folder}/`]);
}

/**
 * Runs a PostgreSQL program on a cluster's folder, as the folder's owner. That account may be unable to enter
 * the parent folders (/root), so under root the program gets the folder as an open descriptor.
 */
export function spawnAsOwner(folder: string, program: string, args: string[]): PostgresProgram {
  const { uid, gid } = statSync(folder);
  const descriptor = openSync(folder, "r");
  const command = [program, "-D", isRoot ? "/proc/self/fd/3" : folder, ...args];
  const child = spawn("/usr/bin/env", ["-i", "LC_ALL=C", "TZ=UTC", "/bin/sh", ...tethered(command, "kill -INT $$")], {
    ...(isRoot && { uid, gid }),
    cwd: "/",
    stdio: ["pipe", "ignore", "pipe", descriptor],
    // Out of reach of the terminal's Ctrl-C: the database has to stop last.
    detached: true,
  });
  closeSync(descriptor);
  return watch(child);
}

function watch(child: ChildProcess): PostgresProgram {
  const log = createInterface(child.stderr as Readable);
  let complaint: string | undefined;
  log.on("line", (line) => {
    complaint = /(?:FATAL|PANIC|error|^sh): +(.*)/.exec(line)?.[1] ?? complaint;
  });
  const ended: PostgresProgram["ended"] = new Promise((resolve) => {
    child.on("error", (error) => resolve({ succeeded: false, reason: error.message }));
    child.on("close", (code, signal) =>
      resolve({ succeeded: code === 0, reason: signal ?? complaint ?? `exit code ${code}` }),
    );
  });
  return {
    log,
    ended,
    async stop(): Promise<void> {
      child.stdin?.destroy();
      await ended;
    },
  };
}
