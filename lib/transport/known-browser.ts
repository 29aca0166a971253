// A "device cookie": it signs nobody in, and only keeps its browser's attempts apart from those of strangers.
import { cookies, headers } from "next/headers";
import { encode, getToken } from "next-auth/jwt";
import { z } from "zod";
import { emailSchema } from "@/lib/domain/views/access";

const COOKIE = "walkon.browser";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

const secret = (): string => z.string().parse(process.env.AUTH_SECRET);

/** For a server action, once the browser has shown that it acts for this email. */
export async function rememberBrowser(email: string): Promise<void> {
  const token = { email: emailSchema.parse(email) };
  const value = await encode({ token, secret: secret(), salt: COOKIE, maxAge: YEAR_SECONDS });
  const secure = (await headers()).get("x-forwarded-proto") === "https";
  (await cookies()).set(COOKIE, value, { httpOnly: true, sameSite: "lax", secure, maxAge: YEAR_SECONDS });
}

export async function browserKnownAs(): Promise<string | undefined> {
  const req = { headers: { cookie: (await cookies()).toString() } };
  return (await getToken({ req, cookieName: COOKIE, secret: secret() }))?.email ?? undefined;
}
