import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import { demoAccounts } from "../accounts";
import type { Plant } from "../catalogue";
import { findPlant, type ShopEnv } from "../shop";
import { type Form, field, readForm } from "../views/form";
import { page } from "../views/page";
import { money, notice, table, typedText } from "../views/parts";
import { type SignedInEnv, signedIn } from "../visitors";

const staffOnly = signedIn(({ role }) => role !== "customer");
const staffUnlessForgotten: typeof staffOnly = (c, next) =>
  c.var.broken("deliveries-open-to-all") ? next() : staffOnly(c, next);
const adminOnly = signedIn(({ role }, c) => role === "admin" || c.var.broken("customer-opens-accounts"));

const priceProblem = "Enter a whole number of dollars from 1 to 999.";
const priceChange = z.object({
  price: z.coerce.number(priceProblem).int(priceProblem).min(1, priceProblem).max(999, priceProblem),
});

function editPage(c: Context<SignedInEnv>, plant: Plant, form: Form): Promise<Response> {
  return page(
    c,
    `Edit ${plant.name}`,
    html`<form class="panel narrow" method="post">
      ${field(form, { name: "price", label: "Price in dollars", type: "number" })}
      <button>Save</button>
    </form>`,
  );
}

export const staffPages = new Hono<ShopEnv>()
  .get("/staff", staffOnly, (c) => {
    const { shop, account } = c.var;
    const plants = shop.plants.map(({ id, name, price }) => [
      html`<a href="/staff/plants/${id}">Edit ${name}</a>`,
      money(price),
    ]);
    const orders = shop.orders.map(({ id, items, total }) => [id, items, money(total)]);
    return page(
      c,
      "Back office",
      html`${c.req.query("saved") && notice("The price is saved.")}
      ${account.role === "admin" && html`<p><a class="button" href="/staff/accounts">See accounts</a></p>`}
      <p><a class="more" href="/staff/deliveries">Deliveries to make</a></p>
      <div class="columns">
        <div><h2>Catalogue</h2>${table(["Plant", "Price"], plants)}</div>
        <div><h2>Orders</h2>${table(["Order", "Plants", "Total"], orders)}</div>
      </div>`,
    );
  })
  .on(["GET", "POST"], "/staff/plants/:id", staffOnly, async (c) => {
    const plant = findPlant(c.var.shop, c.req.param("id"));
    if (!plant) return c.notFound();
    if (c.req.method !== "POST") return editPage(c, plant, { typed: { price: String(plant.price) }, errors: {} });
    const form = await readForm(c.req, priceChange);
    if (!form.data) return editPage(c, plant, form);
    plant.price = form.data.price;
    return c.redirect("/staff?saved=1", 303);
  })
  .get("/staff/deliveries", staffUnlessForgotten, (c) => {
    const rows = c.var.shop.orders.map(({ id, address, items }) => [id, typedText(address), items]);
    return page(c, "Deliveries", html`<p>For staff only.</p>${table(["Order", "Address", "Plants"], rows)}`);
  })
  .get("/staff/accounts", adminOnly, (c) => {
    const rows = demoAccounts.map(({ email, role }) => [
      email,
      role,
      c.var.shop.orders.filter((order) => order.email === email).length,
    ]);
    return page(c, "Accounts", html`<p>For admins only.</p>${table(["Email", "Role", "Orders"], rows)}`);
  });
