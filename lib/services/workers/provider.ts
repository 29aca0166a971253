import type { WorkerView } from "@/lib/domain/views/dashboard";

export const NO_PROVIDER_MESSAGE =
  "The model driver needs a provider. Set ANTHROPIC_API_KEY for the worker and restart it, or use the explorer.";

/** The model of the first worker that has a provider. */
export function modelIdOf(workers: WorkerView[]): string | null {
  return workers.find((worker) => worker.modelId)?.modelId ?? null;
}
