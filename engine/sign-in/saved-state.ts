import { z } from "zod";
import type { Mask } from "@/lib/text/mask";
import { credentialsIn, isSessionCookie } from "@/lib/text/secrets/credentials";
import type { StorageState } from "../browser/session";
import { RunOver } from "../run/run-over";
import type { Machine } from "../secrets/machine";
import { readTargetFile } from "../secrets/target-files";

const pair = { name: z.string(), value: z.string() };
const stateSchema = z.object({
  cookies: z.array(
    z.object({
      ...pair,
      domain: z.string(),
      path: z.string().default("/"),
      expires: z.number().default(-1),
      httpOnly: z.boolean().default(false),
      secure: z.boolean().default(false),
      sameSite: z.enum(["Strict", "Lax", "None"]).default("Lax"),
    }),
  ),
  origins: z.array(z.looseObject({ origin: z.string(), localStorage: z.array(z.object(pair)) })).default([]),
});

/** A Playwright storageState from the target's folder on the worker, with its credentials masked from now on. */
export async function readSavedState(
  file: string,
  { machine, slug, mask }: { machine: Machine; slug: string; mask: Mask },
): Promise<StorageState> {
  const place = `sign-in/${slug}/${file} in the worker's data folder`;
  const bytes = await readTargetFile({ machine, kind: "sign-in", slug }, file);
  if (!bytes) throw new RunOver("sign_in_failed", `The saved state ${place} does not exist.`);
  // A parser's message would quote the file, which is a credential.
  const json: unknown = await new Response(new Uint8Array(bytes)).json().catch(() => undefined);
  const state = stateSchema.safeParse(json).data;
  if (!state)
    throw new RunOver("sign_in_failed", `The saved state ${place} is not a Playwright storageState in UTF-8.`);
  for (const cookie of state.cookies) if (isSessionCookie(cookie)) mask.capture(cookie.name, cookie.value);
  const stored = state.origins.flatMap(({ localStorage }) =>
    localStorage.map(({ name, value }) => `${name}: ${value}`),
  );
  for (const { name, value } of credentialsIn(stored.join("\n"))) mask.capture(name, value);
  return state;
}
