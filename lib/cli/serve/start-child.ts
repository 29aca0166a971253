import { fork, type Serializable } from "node:child_process";
import { WalkonError } from "@/lib/domain/errors";
import type { Lifetime } from "../lifetime";
import { PACKAGE_ROOT } from "../package-root";
import { type ChildReport, STOP_DEADLINE_MS } from "./run-as-child";
import type { Running } from "./supervise";

export interface Child {
  name: string;
  /** A module that calls `runAsChild`. */
  entry: string;
  env: Record<string, string | undefined>;
  /** The child loads its code at once, and starts when this resolves. */
  orders: Promise<Serializable>;
}

/** Resolves when the child has started. Closing the channel stops it, so it ends with a killed parent too. */
export async function startChild({ name, entry, env, orders }: Child, { signal, hurry }: Lifetime): Promise<Running> {
  const child = fork(entry, {
    cwd: PACKAGE_ROOT,
    execArgv: [],
    env: { ...env, NODE_ENV: "production" },
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    // Out of reach of the terminal's Ctrl-C, so that the parent decides the order of the shutdown.
    detached: true,
  });
  const kill = (): void => void child.kill("SIGKILL");
  hurry.addEventListener("abort", kill);
  const ended: Running["ended"] = new Promise((resolve) => {
    child.on("error", (error) => resolve({ reason: error.message }));
    child.on("exit", (code, killedBy) => resolve({ reason: killedBy ?? `exit code ${code}` }));
  });
  void ended.then(() => hurry.removeEventListener("abort", kill));

  const started = new Promise<void>((resolve, reject) => {
    child.on("message", (report: ChildReport) => {
      if (report.state === "loaded") orders.then((message) => child.send(message), reject);
      else if (report.state === "started") resolve();
      else reject(new WalkonError("unavailable", report.message));
    });
    void ended.then(({ reason }) => reject(new WalkonError("unavailable", `${name} did not start (${reason}).`)));
  });
  signal.addEventListener("abort", kill);
  try {
    await started;
  } catch (error) {
    kill();
    await ended;
    throw error;
  } finally {
    signal.removeEventListener("abort", kill);
  }

  return {
    ended,
    async stop(): Promise<void> {
      if (child.connected) child.disconnect();
      const deadline = setTimeout(kill, STOP_DEADLINE_MS);
      await ended;
      clearTimeout(deadline);
    },
  };
}
