import { getToken } from "next-auth/jwt";
import type { Actor } from "@/lib/domain/permissions";
import { personActor } from "@/lib/services/access/actors";
import { sessionSchema } from "@/lib/services/access/sessions";

/** Cookies ignore ports, and the app under test often runs on the same host with next-auth's default names. */
export const COOKIES = {
  sessionToken: { name: "walkon.session" },
  callbackUrl: { name: "walkon.callback-url" },
  csrfToken: { name: "walkon.csrf" },
  pkceCodeVerifier: { name: "walkon.pkce" },
  state: { name: "walkon.state" },
  nonce: { name: "walkon.nonce" },
};

/** The cookie holds only who the person is. Their role is read afresh, so a change holds at once. */
export async function sessionActor(cookie: string): Promise<Actor | null> {
  const token = await getToken({
    req: { headers: { cookie } },
    cookieName: COOKIES.sessionToken.name,
    secret: process.env.AUTH_SECRET,
  });
  const session = sessionSchema.safeParse(token).data;
  return session ? personActor(session) : null;
}
