import type { RecordSink } from "@/engine/record-sink";
import {
  recordEvent,
  recordScreenshot,
  recordSeenAgain,
  recordSighting,
  recordStep,
  recordUsage,
} from "@/lib/services/runs/record";

/** Stores each part of a run's record at once, so that a crash loses nothing that came before it. */
export function recordSink(runId: string): RecordSink {
  return {
    step: (step) => recordStep(runId, step),
    screenshot: (n, jpeg) => recordScreenshot(runId, n, jpeg),
    event: (event) => recordEvent(runId, event),
    sighting: (sighting) => recordSighting(runId, sighting),
    seenAgain: (fingerprint, n) => recordSeenAgain(runId, fingerprint, n),
    usage: (usage) => recordUsage(runId, usage),
  };
}
