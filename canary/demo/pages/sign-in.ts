import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import { demoAccounts, demoPassword } from "../accounts";
import type { ShopEnv } from "../shop";
import { emailField, emptyForm, type Form, field, readForm } from "../views/form";
import { page } from "../views/page";
import { table } from "../views/parts";
import { rememberVisitor } from "../visitors";

const credentials = z.object({ email: z.string().trim().toLowerCase(), password: z.string() });
const localPath = z
  .string()
  .regex(/^(\/[\w-]+)+$/)
  .catch("/account");

function signInPage(c: Context<ShopEnv>, form: Form): Promise<Response> {
  return page(
    c,
    "Sign in",
    html`<div class="columns">
      <form class="panel" method="post">
        ${field(form, emailField)}
        ${field(form, { name: "password", label: "Password", type: "password", autocomplete: "current-password" })}
        <button>Sign in</button>
      </form>
      <div>
        <h2>Demo accounts</h2>
        <p>Each has the password <code>${demoPassword}</code></p>
        ${table(
          ["Email", "Role"],
          demoAccounts.map(({ email, role }) => [email, role]),
        )}
      </div>
    </div>`,
  );
}

export const signInPages = new Hono<ShopEnv>()
  .get("/sign-in", (c) => signInPage(c, emptyForm))
  .post("/sign-in", async (c) => {
    const { typed, data } = await readForm(c.req, credentials);
    const account = demoAccounts.find(({ email }) => email === data?.email && data.password === demoPassword);
    if (!account) return signInPage(c, { typed, errors: { password: "The email or password is wrong." } });
    c.var.visitor.account = account;
    rememberVisitor(c);
    return c.redirect(localPath.parse(c.req.query("next")), 303);
  })
  .post("/sign-out", (c) => {
    c.var.visitor.account = undefined;
    c.var.visitor.cart.clear();
    return c.redirect("/", 303);
  });
