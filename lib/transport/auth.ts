import NextAuth, { CredentialsSignin, type User } from "next-auth";
import type { JWT } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { WalkonError } from "@/lib/domain/errors";
import { log } from "@/lib/log";
import { personActor } from "@/lib/services/access/actors";
import { admitOidcAccount } from "@/lib/services/access/oidc";
import { endSessions, sessionSchema } from "@/lib/services/access/sessions";
import { verifyPassword } from "@/lib/services/access/verify-password";
import { type Failure, toFailure } from "./failure";
import { browserKnownAs } from "./known-browser";
import { oidc } from "./oidc";
import { COOKIES } from "./session";

/** Carries the reason through next-auth, which passes on only its own kind of error, and puts `code` in the address. */
export class RefusedSignIn extends CredentialsSignin {
  constructor(readonly failure: Failure) {
    super();
    this.code = failure.code;
  }
}

function refuse(error: unknown): never {
  throw error instanceof WalkonError ? new RefusedSignIn(toFailure(error)) : error;
}

const credentials = Credentials({
  credentials: { email: {}, password: {} },
  async authorize({ email, password }): Promise<User> {
    const input = { email, password, knownAs: await browserKnownAs() } as Parameters<typeof verifyPassword>[1];
    const session = await verifyPassword(null, input).catch(refuse);
    return { id: session.personId, ...session };
  },
});

export const { handlers, signIn, signOut } = NextAuth({
  providers: oidc ? [credentials, oidc] : [credentials],
  pages: { signIn: "/sign-in", error: "/sign-in" },
  cookies: COOKIES,
  trustHost: true,
  callbacks: {
    /** What the cookie holds after a sign-in, or after next-auth's session route has renewed it. */
    async jwt({ token, user, account, profile }): Promise<JWT | null> {
      if (oidc && account?.provider === oidc.id) return admitOidcAccount(oidc.issuer, profile).catch(refuse);
      const session = sessionSchema.safeParse(user ?? token).data;
      return session && (await personActor(session)) ? session : null;
    },
  },
  events: {
    async signOut(ended): Promise<void> {
      const session = "token" in ended && sessionSchema.safeParse(ended.token).data;
      if (session) await endSessions(session);
    },
  },
  logger: {
    error(error) {
      if (!(error instanceof RefusedSignIn)) log.error({ err: error }, "Sign-in failed");
    },
  },
});
