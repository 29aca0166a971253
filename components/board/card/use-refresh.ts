import { useQueryClient } from "@tanstack/react-query";
import { BOARD } from "../queries";

/** Reloads the board. Waiting for it after a change gives the next change the new version. */
export function useRefresh(): () => Promise<void> {
  const cache = useQueryClient();
  return () => cache.invalidateQueries({ queryKey: BOARD });
}
