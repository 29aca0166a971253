export type Seen = { id: string; expectedVersion: number };

/** Names a finding as the reviewer saw it, so that the server refuses to overwrite a later change. */
export function seen({ id, version }: { id: string; version: number }): Seen {
  return { id, expectedVersion: version };
}
