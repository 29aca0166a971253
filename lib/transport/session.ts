import { getToken } from "next-auth/jwt";
import type { Actor } from "@/lib/domain/permissions";
import { personActor } from "@/lib/services/access/actors";

/** Cookies ignore ports, and the app under test often runs on the same host with next-auth's default names. */
export const COOKIES = {
  sessionToken: { name: "walkon.session" },
  callbackUrl: { name: "walkon.callback-url" },
  csrfToken: { name: "walkon.csrf" },
};

/** The cookie holds only who the person is. Their role is read afresh, so a change holds at once. */
export async function sessionActor(headers: Headers): Promise<Actor | null> {
  const session = await getToken({
    req: { headers: { cookie: headers.get("cookie") ?? "" } },
    cookieName: COOKIES.sessionToken.name,
    secret: process.env.AUTH_SECRET,
  });
  return session?.sub ? personActor(session.sub) : null;
}
