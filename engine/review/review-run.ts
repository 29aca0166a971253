import type { Model } from "@/engine/model/model";
import { addUsage } from "@/engine/model/prices";
import { RunOver } from "@/engine/run/run-over";
import { NO_USAGE, type Usage } from "@/lib/domain/record";
import type { Assessment, Claim } from "@/lib/domain/review";
import { askReviewer, type ReviewContext } from "./ask-reviewer";
import { isQuoteFound, reasonToSetAside } from "./check-claim";

/** A page that provokes reports without end must not run up the bill. */
const MOST_CALLS = 25;

export interface ReviewSink<Reviewed> {
  quote(claim: Reviewed, isFound: boolean): Promise<void>;
  /** Why the claim is not worth a call just now, such as that a person has decided it. */
  reasonToSkip(claim: Reviewed): Promise<string | undefined>;
  assessment(claim: Reviewed, assessment: Assessment): Promise<void>;
  /** The total so far. */
  usage(usage: Usage): Promise<void>;
}

type Review<Reviewed> = ReviewContext & {
  claims: Reviewed[];
  model?: Model;
  sink: ReviewSink<Reviewed>;
};

/** Checks every quote, and then gives each claim one assessment. */
export async function reviewRun<Reviewed extends Claim>(review: Review<Reviewed>): Promise<void> {
  const { record, claims, model, sink, signal } = review;
  for (const claim of claims) {
    const isFound = isQuoteFound(record, claim);
    if (isFound !== null) await sink.quote(claim, isFound);
  }

  let usage = NO_USAGE;
  let providerFailure: Assessment | undefined;
  async function assess(claim: Reviewed): Promise<Assessment> {
    const aside = reasonToSetAside(record, claim);
    if (aside) return { outcome: "set_aside", message: aside };
    if (!model) return { outcome: "skipped", message: "The worker has no provider, so no model reviewed this." };
    const skip = (await sink.reasonToSkip(claim)) ?? reasonNotToAsk(usage);
    if (skip) return { outcome: "skipped", message: skip };
    // The call has been retried already, so the next would only fail as slowly.
    if (providerFailure) return providerFailure;
    try {
      const asked = await askReviewer(model, claim, review);
      usage = addUsage(usage, asked.usage);
      await sink.usage(usage);
      return asked.assessment;
    } catch (error) {
      if (!(error instanceof RunOver)) throw error;
      const message = error.message.replace("WALKON_MODEL", "WALKON_REVIEW_MODEL");
      providerFailure = { outcome: "failed", message };
      return providerFailure;
    }
  }

  for (const claim of claims) {
    signal.throwIfAborted();
    await sink.assessment(claim, await assess(claim));
  }
}

function reasonNotToAsk({ modelCalls }: Usage): string | undefined {
  return modelCalls >= MOST_CALLS ? `The reviewer model reads at most ${MOST_CALLS} sightings of a run.` : undefined;
}
