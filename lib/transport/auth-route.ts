import type { NextRequest } from "next/server";
import { handlers } from "./auth";
import { readBody } from "./body";
import { errorResponse } from "./route";

/** next-auth's own routes, which would read a body of any size. */
export async function authRoute(request: Request): Promise<Response> {
  try {
    const { method, headers } = request;
    const [handle, body] = method === "POST" ? [handlers.POST, await readBody(request)] : [handlers.GET, null];
    // A real NextRequest would turn 127.0.0.1 into localhost. With no AUTH_URL set, next-auth needs none of its extras.
    return await handle(new Request(addressInBrowser(request), { method, headers, body }) as NextRequest);
  } catch (error) {
    return errorResponse(error);
  }
}

/**
 * `request.url` names where Walkon listens. The issuer must be given one redirect address at both ends of a sign-in,
 * and at the start next-auth builds it from these headers, which Next.js fills in where no proxy has.
 */
function addressInBrowser({ url, headers }: Request): string {
  const { pathname, search } = new URL(url);
  return `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host")}${pathname}${search}`;
}
