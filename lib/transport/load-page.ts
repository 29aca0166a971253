import { notFound, redirect } from "next/navigation";
import { type ErrorCode, WalkonError } from "@/lib/domain/errors";
import type { Operation } from "@/lib/services/operation";
import { currentActor } from "./current-actor";

/** A page's input comes from its address, so input that is not valid names no page. */
const NO_SUCH_PAGE: ErrorCode[] = ["not_found", "invalid_input", "forbidden"];

/** Runs an operation for a server component, as the signed-in person. */
export async function loadPage<Input, Output>(
  operation: Operation<Input, Output>,
  input: NoInfer<Input>,
): Promise<Output> {
  const actor = await currentActor();
  try {
    return await operation(actor, input);
  } catch (error) {
    if (!(error instanceof WalkonError)) throw error;
    if (error.code === "unauthenticated") redirect("/sign-in");
    if (NO_SUCH_PAGE.includes(error.code)) notFound();
    throw error;
  }
}
