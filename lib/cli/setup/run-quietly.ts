import { execa } from "execa";
import { tethered } from "@/lib/db/local-postgres/tether";
import { WalkonError } from "@/lib/domain/errors";
import { PACKAGE_ROOT } from "../package-root";

interface Options {
  /** Says what failed, as in "The build". */
  what: string;
  env: Record<string, string | undefined>;
  signal?: AbortSignal;
}

/** Runs a tool with no more environment than it is given, and shows its output only if it fails. */
export async function runQuietly(file: string, args: string[], { what, env, signal }: Options): Promise<void> {
  signal?.throwIfAborted();
  // The tool gets a process group of its own, and `kill 0` ends all of it.
  const tool = execa("/bin/sh", tethered([file, ...args], "kill -KILL 0"), {
    cwd: PACKAGE_ROOT,
    env,
    extendEnv: false,
    all: true,
    reject: false,
    detached: true,
  });
  const end = (): void => void tool.stdin.end();
  signal?.addEventListener("abort", end);
  const { failed, all, signal: killedBy, exitCode } = await tool;
  signal?.removeEventListener("abort", end);
  signal?.throwIfAborted();
  if (failed) throw new WalkonError("unavailable", `${what} failed (${killedBy ?? `exit code ${exitCode}`}):\n${all}`);
}
