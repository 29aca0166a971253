import NextAuth, { CredentialsSignin, type User } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { WalkonError } from "@/lib/domain/errors";
import { log } from "@/lib/log";
import { verifyPassword } from "@/lib/services/access/verify-password";
import type { ActionResult } from "./action";
import { type Failure, toFailure } from "./failure";
import { COOKIES } from "./session";

type SignInInput = Parameters<typeof verifyPassword>[1];

/** Carries the reason through next-auth, which passes on only its own kind of error. */
class RefusedSignIn extends CredentialsSignin {
  constructor(readonly failure: Failure) {
    super();
    this.code = failure.code;
  }
}

async function authorize({ email, password }: Partial<Record<keyof SignInInput, unknown>>): Promise<User> {
  try {
    return await verifyPassword(null, { email, password } as SignInInput);
  } catch (error) {
    throw error instanceof WalkonError ? new RefusedSignIn(toFailure(error)) : error;
  }
}

export const { handlers, signIn, signOut } = NextAuth({
  providers: [Credentials({ credentials: { email: {}, password: {} }, authorize })],
  pages: { signIn: "/sign-in", error: "/sign-in" },
  cookies: COOKIES,
  trustHost: true,
  logger: {
    error(error) {
      if (!(error instanceof RefusedSignIn)) log.error({ err: error }, "Sign-in failed");
    },
  },
});

/** For a server action: sets the session cookie, and answers as `toAction` does. It does not redirect. */
export async function signInWithPassword({ email, password }: SignInInput): Promise<ActionResult<null>> {
  try {
    await signIn("credentials", { email, password, redirect: false });
    return { ok: true, data: null };
  } catch (error) {
    return { ok: false, error: error instanceof RefusedSignIn ? error.failure : toFailure(error) };
  }
}
