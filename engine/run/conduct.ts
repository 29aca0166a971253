import { messageOf } from "@/lib/domain/errors";
import type { RunEnd } from "@/lib/domain/record";
import { extractOf } from "./incidents";
import type { Run } from "./run";
import { RunOver } from "./run-over";
import { start } from "./start";
import { within } from "./within";

const LAST_READING_MS = 20_000;
const LAST_IMAGES_MS = 30_000;
/** Short, so that a cancel is prompt; the context goes on closing by itself. */
const CLOSING_MS = 500;

function abortEnd(signal: AbortSignal): RunOver {
  return signal.reason === "cancelled"
    ? new RunOver("cancelled", "The run was cancelled.")
    : new RunOver("interrupted", "The worker stopped during the run. The steps and findings so far are kept.");
}

/** Opens the run's browser, lets `drive` use it until something ends the run, and leaves the record whole. */
export async function conduct(
  run: Run,
  signal: AbortSignal,
  drive: (signal: AbortSignal) => Promise<RunEnd>,
): Promise<RunEnd> {
  const { seconds } = run.settings.limits;
  const over = new AbortController();
  const stopped = new Promise<never>((_, reject) =>
    over.signal.addEventListener("abort", () => reject(over.signal.reason)),
  );
  const onAbort = (): void => over.abort(abortEnd(signal));
  const clock = setTimeout(
    () => over.abort(new RunOver("timed_out", `The run reached its limit of ${seconds} seconds.`)),
    seconds * 1000,
  );
  signal.addEventListener("abort", onAbort);
  if (signal.aborted) onAbort();

  const failed = (error: unknown): RunEnd =>
    error instanceof RunOver
      ? { outcome: error.outcome, message: error.message }
      : {
          outcome: "errored",
          message: `The run stopped on an error: ${extractOf(run.mask.text(messageOf(error)).split("\n", 1).join(""))}`,
        };

  const driving = start(run).then(async () => {
    const end = await drive(over.signal);
    await run.reader.caughtUp();
    await run.checks.done();
    return end;
  });
  const end = await Promise.race([stopped, run.session.failure, driving]).catch(failed);
  // The last page is still being read, and what it holds belongs in the record.
  await Promise.race([stopped, within(LAST_READING_MS, run.reader.caughtUp())]).catch(() => {});
  const closing = within(CLOSING_MS, run.session.close());
  await Promise.race([stopped, within(LAST_IMAGES_MS, run.reader.imagesRead())]).catch(() => {});
  clearTimeout(clock);
  signal.removeEventListener("abort", onAbort);
  over.abort(new RunOver(end.outcome, end.message));
  const [stored] = await Promise.all([run.closeRecord().then(() => end, failed), closing]);
  return stored;
}
