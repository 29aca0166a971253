import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import { detailsOf, type ShopEnv } from "../shop";
import { type Form, field, readForm } from "../views/form";
import { page } from "../views/page";
import { notice } from "../views/parts";
import { type SignedInEnv, signedIn } from "../visitors";

const name = z.string().trim().min(1, "Enter your name.").max(60, "Use at most 60 characters.");
const anyPhone = z.string().regex(/^\+?[\d ()-]{7,20}$/, "Enter a phone number such as 202 555 0142.");
const digitsOnly = z.string().regex(/^\d{7,20}$/, "Validation failed (E1042)");

function detailsPage(c: Context<SignedInEnv>, form: Form, isSaved: boolean = false): Promise<Response> {
  return page(
    c,
    "Your details",
    html`${isSaved && notice("Your details are saved.")}
    <form class="panel narrow" method="post">
      ${field(form, { name: "name", label: "Name", autocomplete: "name" })}
      ${field(form, { name: "phone", label: "Phone", type: "tel", autocomplete: "tel" })}
      <button>Save details</button>
    </form>`,
  );
}

export const detailsPages = new Hono<ShopEnv>().on(["GET", "POST"], "/account/details", signedIn(), async (c) => {
  const { shop, account, broken } = c.var;
  const before = detailsOf(shop, account);
  if (c.req.method !== "POST") return detailsPage(c, { typed: before, errors: {} });
  const form = await readForm(c.req, z.object({ name, phone: broken("phone-error-cryptic") ? digitsOnly : anyPhone }));
  if (!form.data) return detailsPage(c, form);
  shop.details.set(account, broken("details-not-saved") ? { ...form.data, name: before.name } : form.data);
  return detailsPage(c, form, true);
});
