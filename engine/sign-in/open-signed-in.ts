import type { Account } from "@/lib/domain/sign-in";
import type { Session } from "../browser/session";
import type { Run } from "../run/run";
import { RunOver } from "../run/run-over";
import { FormSignIn } from "./form-sign-in";
import { readSavedState } from "./saved-state";

export function accountOf({ settings }: Run, role: string | undefined): Account | undefined {
  const account = settings.target.signIn.accounts.find((each) => each.role === role);
  if (role && !account) throw new RunOver("sign_in_failed", `The target has no account for the role ${role}.`);
  return account;
}

/** Opens a session, signed in with the account if there is one. Throws `SignInFailed` with the page left as it is. */
export async function openSignedIn(run: Run, session: Session, account: Account | undefined): Promise<void> {
  const { machine, mask, secrets } = run;
  const { target } = run.settings;
  await session.open(
    account?.storageState
      ? await readSavedState(account.storageState, { machine, mask, slug: target.slug })
      : undefined,
  );
  if (!account?.password) return;
  await new FormSignIn({ session, target, secrets, mask }, account).run();
  // The persona starts afresh, and can neither go back into the sign-in nor read its requests.
  await session.tab.go(new URL("about:blank"));
  await (await session.tab.ready).forgetHistory();
  session.activity.forget();
}
