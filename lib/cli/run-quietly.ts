import { execa } from "execa";
import { WalkonError } from "@/lib/domain/errors";
import { PACKAGE_ROOT } from "./package-root";

interface Options {
  /** Says what failed, as in "The build". */
  what: string;
  env: Record<string, string | undefined>;
  signal?: AbortSignal;
}

/** Runs a tool with no more environment than it is given, and shows its output only if it fails. */
export async function runQuietly(file: string, args: string[], { what, env, signal }: Options): Promise<void> {
  signal?.throwIfAborted();
  // In a process group of its own, so that the tool's children can be ended with it.
  const tool = execa(file, args, {
    cwd: PACKAGE_ROOT,
    env,
    extendEnv: false,
    all: true,
    reject: false,
    detached: true,
  });
  const killGroup = (): void => {
    if (tool.pid && tool.exitCode === null) process.kill(-tool.pid, "SIGKILL");
  };
  signal?.addEventListener("abort", killGroup);
  const { failed, all, shortMessage } = await tool;
  signal?.removeEventListener("abort", killGroup);
  signal?.throwIfAborted();
  if (failed) throw new WalkonError("unavailable", `${what} failed:\n${all || shortMessage}`);
}
