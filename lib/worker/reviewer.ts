import type { Model } from "@/engine/model/model";
import { reviewRun } from "@/engine/review/review-run";
import { BARE_MACHINE, type Machine } from "@/engine/secrets/machine";
import { log } from "@/lib/log";
import { finishReview } from "@/lib/services/reviews/finish-review";
import { abandonReviews, claimReview, reviewsToStop } from "@/lib/services/reviews/lifecycle";
import { loadReview, reasonToSkip } from "@/lib/services/reviews/load-review";
import { recordAssessment, recordQuoteCheck, recordReviewUsage } from "@/lib/services/reviews/record-review";

/** Does one worker's reviewer passes, from the claim to what they settle. */
export class Reviewer {
  private readonly reviewing = new Map<string, AbortController>();
  private isStopping = false;

  constructor(
    private readonly workerId: string,
    private readonly model?: Model,
    private readonly machine: Machine = BARE_MACHINE,
  ) {}

  async review(runId: string): Promise<void> {
    if (this.isStopping) throw new Error("This worker is stopping, so the review is left for another.");
    const stop = new AbortController();
    this.reviewing.set(runId, stop);
    try {
      if (await claimReview(runId, this.workerId)) await this.pass(runId, stop.signal);
    } catch (error) {
      const wasStopped = stop.signal.aborted;
      if (!wasStopped) log.error({ runId, redacted: error }, "A run could not be reviewed");
      const message = wasStopped
        ? "The worker stopped before this was reviewed."
        : "The worker could not review this. Its log has the cause.";
      await abandonReviews({ id: runId }, message);
    } finally {
      this.reviewing.delete(runId);
    }
  }

  async stopCancelled(): Promise<void> {
    if (this.reviewing.size === 0) return;
    for (const runId of await reviewsToStop([...this.reviewing.keys()])) this.reviewing.get(runId)?.abort();
  }

  /** Ends the reviews under way, and takes no more. */
  interrupt(): void {
    this.isStopping = true;
    for (const stop of this.reviewing.values()) stop.abort();
  }

  private async pass(runId: string, signal: AbortSignal): Promise<void> {
    await reviewRun({
      ...(await loadReview(runId)),
      model: this.model,
      machine: this.machine,
      signal,
      sink: {
        quote: ({ id }, isFound) => recordQuoteCheck(id, isFound),
        reasonToSkip: ({ id }) => reasonToSkip(id),
        assessment: recordAssessment,
        usage: (usage) => recordReviewUsage(runId, usage),
      },
    });
    await finishReview(runId);
  }
}
