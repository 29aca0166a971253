import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import { deliveryFee, findPlant, freeDeliveryFrom, type ShopEnv } from "../shop";
import { readForm } from "../views/form";
import { page } from "../views/page";
import { money, table } from "../views/parts";
import { rememberVisitor } from "../visitors";

const addition = z.object({ quantity: z.coerce.number().int().min(1).max(20) });

export function cartTotals({
  visitor,
  broken,
}: ShopEnv["Variables"]): Record<"subtotal" | "delivery" | "total", number> {
  const subtotal = [...visitor.cart].reduce(
    (sum, [plant, quantity]) => sum + plant.price * (broken("total-ignores-quantity") ? 1 : quantity),
    0,
  );
  const delivery = subtotal >= freeDeliveryFrom ? 0 : deliveryFee;
  return { subtotal, delivery, total: subtotal + delivery };
}

function cartPage(c: Context<ShopEnv>): Promise<Response> {
  const { cart } = c.var.visitor;
  if (cart.size === 0)
    return page(c, "Your cart", html`<p>Your cart is empty. <a href="/plants">Find a plant</a>.</p>`);
  const { subtotal, delivery, total } = cartTotals(c.var);
  const rows = [...cart].map(([plant, quantity]) => [
    html`<a href="/plants/${plant.id}">${plant.name}</a>`,
    quantity,
    money(plant.price * quantity),
    html`<form method="post" action="/cart/${plant.id}/remove">
      <button class="quiet" aria-label="Remove ${plant.name}">Remove</button>
    </form>`,
  ]);
  return page(
    c,
    "Your cart",
    html`${table(["Plant", "Quantity", "Amount", "Action"], rows)}
    <dl class="totals">
      <dt>Subtotal</dt><dd>${money(subtotal)}</dd>
      <dt>Delivery</dt><dd>${delivery === 0 ? "Free" : money(delivery)}</dd>
      <dt>Total</dt><dd>${money(total)}</dd>
    </dl>
    <a class="button" href="/checkout">Check out</a>`,
  );
}

export const cartPages = new Hono<ShopEnv>()
  .get("/cart", cartPage)
  .post("/cart/:id/add", async (c) => {
    const plant = findPlant(c.var.shop, c.req.param("id"));
    if (!plant) return c.notFound();
    const { data } = await readForm(c.req, addition);
    if (!data) return page(c, "Nothing was added", html`<p>Choose a quantity from 1 to 20.</p>`, 400);
    const { cart } = c.var.visitor;
    cart.set(plant, (cart.get(plant) ?? 0) + data.quantity);
    rememberVisitor(c);
    return c.redirect("/cart", 303);
  })
  .post("/cart/:id/remove", (c) => {
    const plant = findPlant(c.var.shop, c.req.param("id"));
    if (!plant) return c.notFound();
    const { cart } = c.var.visitor;
    const [first = plant] = cart.keys();
    cart.delete(c.var.broken("remove-takes-first") ? first : plant);
    return c.redirect("/cart", 303);
  });
