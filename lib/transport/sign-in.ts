// For server actions. These set the session cookie, answer as `toAction` does, and do not redirect.
import type { PersonView } from "@/lib/domain/views/access";
import type { ActionResult } from "./action";
import { RefusedSignIn, signIn } from "./auth";
import { toFailure } from "./failure";
import { rememberBrowser } from "./known-browser";

export async function signInWithPassword(email: string, password: string): Promise<ActionResult<null>> {
  try {
    await signIn("credentials", { email, password, redirect: false });
    await rememberBrowser(email);
    return { ok: true, data: null };
  } catch (error) {
    return { ok: false, error: error instanceof RefusedSignIn ? error.failure : toFailure(error) };
  }
}

/** Follows an operation that set a password. The browser is known by then, so a stranger's guesses cannot bar it. */
export async function signInAfter(result: ActionResult<PersonView>, password: string): Promise<ActionResult<null>> {
  if (!result.ok) return result;
  await rememberBrowser(result.data.email);
  return signInWithPassword(result.data.email, password);
}
