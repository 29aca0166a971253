import { once } from "node:events";
import { fail } from "./fail";

/** npm passes on the Ctrl-C that the terminal has already delivered, so one key press can arrive twice. */
const ECHO_MS = 300;
const HURRIED_EXIT_MS = 2000;

export interface Lifetime {
  /** Aborts when the command is to end. */
  signal: AbortSignal;
  /** Aborts at a second Ctrl-C. */
  hurry: AbortSignal;
  /** Adds a step to the shutdown. The last one added runs first. */
  defer(cleanUp: () => Promise<void>): void;
  /** Ends the command as a failure. */
  abort(error: Error): void;
  /** Waits for the end of a command that runs until it is stopped. */
  ended(): Promise<void>;
}

/** Runs a command, cleans up after it whether it returns, throws or gets a signal, and exits. */
export async function withLifetime(command: (lifetime: Lifetime) => Promise<void>): Promise<never> {
  const stop = new AbortController();
  const hurry = new AbortController();
  const cleanUps: (() => Promise<void>)[] = [];
  let failure: unknown;
  let signalledAt: number | undefined;

  const onSignal = (): void => {
    signalledAt ??= performance.now();
    stop.abort();
    if (performance.now() - signalledAt < ECHO_MS || hurry.signal.aborted) return;
    console.log("Stopping at once.");
    hurry.abort();
    setTimeout(() => process.exit(130), HURRIED_EXIT_MS);
  };
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, onSignal);
  // A closed terminal must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  const abort = (error: unknown): void => {
    if (!stop.signal.aborted) failure = error;
    stop.abort();
  };
  const completed = await command({
    signal: stop.signal,
    hurry: hurry.signal,
    defer: (cleanUp) => cleanUps.push(cleanUp),
    abort,
    async ended(): Promise<void> {
      if (!stop.signal.aborted) await once(stop.signal, "abort");
    },
  }).then(() => true, abort);

  for (const cleanUp of cleanUps.reverse()) await cleanUp().catch(console.error);
  if (failure) fail(failure);
  process.exit(completed ? 0 : 130);
}
