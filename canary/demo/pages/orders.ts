import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import { detailsOf, type ShopEnv } from "../shop";
import { emptyForm, type Form, field, readForm } from "../views/form";
import { page } from "../views/page";
import { money, notice, table, typedText } from "../views/parts";
import { type SignedInEnv, signedIn } from "../visitors";
import { cartTotals } from "./cart";

const destination = z.object({
  street: z.string().trim().min(1, "Enter a street address."),
  city: z.string().trim().min(1, "Enter a town or city."),
});

function amountDue(variables: ShopEnv["Variables"]): number {
  return cartTotals(variables).total + (variables.broken("checkout-adds-hidden-fee") ? 4 : 0);
}

function checkoutPage(c: Context<SignedInEnv>, form: Form): Promise<Response> {
  return page(
    c,
    "Checkout",
    html`<form class="panel narrow" method="post">
      ${field(form, { name: "street", label: "Street address", autocomplete: "address-line1" })}
      ${field(form, { name: "city", label: "Town or city", autocomplete: "address-level2" })}
      <p>You pay ${money(amountDue(c.var))} on delivery.</p>
      <button>Place order</button>
    </form>`,
  );
}

export const orderPages = new Hono<ShopEnv>()
  .on(["GET", "POST"], "/checkout", signedIn(), async (c) => {
    const { shop, visitor, account } = c.var;
    if (visitor.cart.size === 0) return c.redirect("/cart", 303);
    if (c.req.method !== "POST") return checkoutPage(c, emptyForm);
    const form = await readForm(c.req, destination);
    if (!form.data) return checkoutPage(c, form);
    const id = 5001 + shop.orders.length;
    shop.orders.push({
      id,
      email: account.email,
      address: `${form.data.street}, ${form.data.city}`,
      items: [...visitor.cart].map(([plant, quantity]) => `${quantity} × ${plant.name}`).join(", "),
      total: amountDue(c.var),
    });
    visitor.cart.clear();
    return c.redirect(`/orders/${id}`, 303);
  })
  .get("/orders/:id", signedIn(), (c) => {
    const { shop, account } = c.var;
    const order = shop.orders.find(({ id }) => String(id) === c.req.param("id"));
    if (!order || (order.email !== account.email && !c.var.broken("order-open-to-others"))) return c.notFound();
    return page(
      c,
      `Order ${order.id}`,
      html`${notice("Thank you. This order is confirmed.")}
      ${table(["Plants", "Deliver to", "Total"], [[order.items, typedText(order.address), money(order.total)]])}`,
    );
  })
  .get("/account", signedIn(), (c) => {
    const { shop, account } = c.var;
    const rows = shop.orders
      .filter(({ email }) => email === account.email)
      .map(({ id, items, total }) => [html`<a href="/orders/${id}">Order ${id}</a>`, items, money(total)]);
    const name = c.var.broken("greeting-unfilled") ? "{{first_name}}" : detailsOf(shop, account).name;
    return page(
      c,
      "Your account",
      html`<p>Hello, ${name}. You can <a href="/account/details">change your details</a>.</p>
      <p>Signed in as ${account.email}, with the ${account.role} role.</p>
      <form method="post" action="/sign-out"><button class="quiet">Sign out</button></form>
      <h2>Orders</h2>
      ${rows.length > 0 ? table(["Order", "Plants", "Total"], rows) : html`<p>You have no orders yet.</p>`}`,
    );
  });
