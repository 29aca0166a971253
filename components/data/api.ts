import { WalkonError } from "@/lib/domain/errors";
import type { Failure } from "@/lib/transport/failure";
import { toError, UNREACHABLE } from "./unwrap";

type Query = Record<string, string | null | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Reads from Walkon's own REST API as the signed-in person. */
export async function read<Data>(path: string): Promise<Data> {
  const response = await fetch(`/api/v1${path}`).catch(() => undefined);
  if (!response?.headers.get("content-type")?.includes("json")) throw new WalkonError("unavailable", UNREACHABLE);
  if (response.ok) return response.json();
  const { error }: { error: Failure } = await response.json();
  throw toError(error);
}
