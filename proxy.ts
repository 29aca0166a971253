import { type NextRequest, NextResponse } from "next/server";
import { REQUESTED_PATH_HEADER } from "@/components/access/return-path";
import { ERROR_STATUS } from "@/lib/domain/errors";
import { contentSecurityPolicy } from "@/lib/transport/content-security-policy";
import type { Failure } from "@/lib/transport/failure";

export function proxy(request: NextRequest): NextResponse {
  return request.nextUrl.pathname.startsWith("/api/") ? checkEncoding(request) : addPolicy(request);
}

/** Next.js would refuse a broken path itself, but not in the API's error shape. */
function checkEncoding({ nextUrl }: NextRequest): NextResponse {
  try {
    decodeURIComponent(nextUrl.pathname);
    return NextResponse.next();
  } catch {
    const error: Failure = { code: "invalid_input", message: "The path's percent-encoding is broken." };
    return NextResponse.json({ error }, { status: ERROR_STATUS[error.code] });
  }
}

function addPolicy(request: NextRequest): NextResponse {
  const policy = contentSecurityPolicy(btoa(crypto.randomUUID()));
  const headers = new Headers(request.headers);
  // Next reads the nonce for its own scripts from the request.
  headers.set("Content-Security-Policy", policy);
  headers.set(REQUESTED_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  return NextResponse.next({ request: { headers }, headers: { "Content-Security-Policy": policy } });
}

// Next.js buffers the body of whatever passes here, so of the API only paths with a % do.
export const config = { matcher: ["/((?!api/|_next/static/).*)", "/api/v1/(.*%.*)"] };
