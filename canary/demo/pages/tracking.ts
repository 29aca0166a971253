import { Hono } from "hono";
import { html } from "hono/html";
import type { ShopEnv } from "../shop";
import { type Form, field } from "../views/form";
import { page } from "../views/page";
import { notice } from "../views/parts";

const stackTrace = `TypeError: Cannot read properties of null (reading '0')
    at parseOrderNumber (/srv/fernhill/orders/lookup.js:18:31)
    at trackOrder (/srv/fernhill/routes/track.js:42:17)`;

export const trackingPages = new Hono<ShopEnv>().get("/track", (c) => {
  const { shop, broken } = c.var;
  const form: Form = { typed: c.req.query(), errors: {} };
  const [number, town] = [form.typed.order?.trim(), form.typed.town?.trim().toLowerCase()];
  if (number && /\D/.test(number) && broken("tracking-stack-trace")) {
    return page(c, "Internal Server Error", html`<pre>${stackTrace}</pre>`, 500);
  }
  const order = shop.orders.find(
    ({ id, address }) => String(id) === number && address.toLowerCase().endsWith(`, ${town}`),
  );
  const isUnknown = number !== undefined && !order;
  if (isUnknown) form.errors.order = "No order with this number goes to that town. Check both and try again.";
  const parts = [
    field(form, {
      name: "order",
      label: "Order number",
      hint: "Must be four digits, such as 5001.",
      untied: broken("tracking-hint-untied") && "hint",
    }),
    field(form, { name: "town", label: "Town or city", autocomplete: "address-level2" }),
    html`<div><button>Track order</button></div>`,
  ];
  const isReversed = broken("tracking-order-reversed");
  return page(
    c,
    "Track an order",
    html`${order && notice(`Order ${order.id} is being packed.`)}
    <form class="panel narrow ${isReversed && "reversed"}" action="/track">${isReversed ? parts.toReversed() : parts}</form>`,
    isUnknown ? 404 : 200,
  );
});
