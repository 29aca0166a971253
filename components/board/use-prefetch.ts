import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { screenshotPath } from "@/lib/domain/views/run";
import { orderSteps } from "./order-steps";
import { findingQuery } from "./queries";

/** Loads a card and its topmost screenshot before it is opened. */
export function usePrefetch(id: string | undefined): void {
  const cache = useQueryClient();
  useEffect(() => {
    if (!id) return;
    cache.fetchQuery(findingQuery(id)).then(
      ({ evidence }) => {
        const [step] = orderSteps(evidence);
        if (step?.hasScreenshot) new Image().src = screenshotPath(evidence.sighting.runId, step.n);
      },
      // Opening the card asks again, and shows the failure.
      () => {},
    );
  }, [cache, id]);
}
