import { db } from "@/lib/db/client";

/** Whether another run of the same batch could not sign in with this role. Each further try is a step towards a lockout. */
export async function hasSignInFailed(runId: string, role: string): Promise<boolean> {
  const failed = await db().run.findFirst({
    where: {
      batch: { runs: { some: { id: runId } } },
      outcome: "sign_in_failed",
      settings: { path: ["persona", "role"], equals: role },
    },
    select: { id: true },
  });
  return failed !== null;
}
