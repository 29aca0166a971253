/** What the worker's machine offers to runs. */
export type Machine = {
  /** The value of a variable that the machine offers and has set. It is asked at each use. */
  secret(name: string): string | undefined;
  /** Holds `fixtures/<target>/` for uploads and `sign-in/<target>/` for saved states. */
  folder?: string;
};

export const BARE_MACHINE: Machine = { secret: () => undefined };
