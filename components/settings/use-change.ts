import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { unwrap } from "@/components/data/unwrap";
import type { ActionResult } from "@/lib/transport/action";

/** Runs an action, then loads the page's data again. */
export function useChange<Data, Input = void>(
  action: (input: Input) => Promise<ActionResult<Data>>,
): UseMutationResult<Data, Error, Input> {
  const router = useRouter();
  return useMutation({ mutationFn: (input: Input) => unwrap(action(input)), onSuccess: () => router.refresh() });
}
