import { quoteInContext } from "@/components/record/text-pieces";
import type { Evidence } from "@/lib/domain/views/finding";
import type { StepView } from "@/lib/domain/views/run";

/** The cited steps that hold the quote or a problem, then those that only lead up to it. */
export function orderSteps({ sighting: { quote }, steps }: Evidence): StepView[] {
  const telling = steps.filter(
    (step) => step.problems.length > 0 || (quote && quoteInContext(step.observation, quote)),
  );
  return [...new Set([...telling, ...steps])];
}
