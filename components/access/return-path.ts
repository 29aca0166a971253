/** Set by the proxy, since a layout is not told which page was asked for. */
export const REQUESTED_PATH_HEADER = "x-walkon-path";

const OWN_ORIGIN = "http://walkon.invalid";

export function signInPath(requested: string | null): string {
  return requested && requested !== "/" ? `/sign-in?${new URLSearchParams({ next: requested })}` : "/sign-in";
}

/** Where to go after signing in: the page that was asked for, unless it could lead to another site. */
export function returnPath(next: unknown): string {
  if (typeof next !== "string" || !URL.canParse(next, OWN_ORIGIN)) return "/";
  const { origin, pathname, search } = new URL(next, OWN_ORIGIN);
  return origin === OWN_ORIGIN && /^\/(?!\/)/.test(pathname) ? pathname + search : "/";
}
