import type { Context, MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import type { Account } from "./accounts";
import type { ShopEnv, Visitor } from "./shop";
import { page } from "./views/page";

const cookieName = "fernhill_visitor";

export function recogniseVisitor(c: Context<ShopEnv>): Visitor {
  return c.var.shop.visitors.get(getCookie(c, cookieName) ?? "") ?? { cart: new Map() };
}

/** Stores the visitor under a new cookie. Someone who only reads is never stored. */
export function rememberVisitor(c: Context<ShopEnv>): void {
  const id = crypto.randomUUID();
  c.var.shop.visitors.delete(getCookie(c, cookieName) ?? "");
  c.var.shop.visitors.set(id, c.var.visitor);
  setCookie(c, cookieName, id, { httpOnly: true, sameSite: "Lax" });
}

export type SignedInEnv = ShopEnv & { Variables: { account: Account } };

export function signedIn(
  allowed: (account: Account, c: Context<SignedInEnv>) => boolean = () => true,
): MiddlewareHandler<SignedInEnv> {
  return async (c, next) => {
    const { account } = c.var.visitor;
    if (!account) return c.redirect(`/sign-in?next=${encodeURIComponent(c.req.path)}`, 303);
    if (!allowed(account, c)) return page(c, "No access", html`<p>Your account cannot open this page.</p>`, 403);
    c.set("account", account);
    return next();
  };
}
