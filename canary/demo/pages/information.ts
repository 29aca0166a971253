import { Hono } from "hono";
import { html } from "hono/html";
import { deliveryFee, freeDeliveryFrom, type ShopEnv } from "../shop";
import { page } from "../views/page";
import { table, topics } from "../views/parts";

export const informationPages = new Hono<ShopEnv>()
  .get("/gift-cards", (c) => {
    if (c.var.broken("gift-cards-crash")) {
      return page(c, "Something went wrong", html`<p>Error 500. We could not load this page.</p>`, 500);
    }
    return page(
      c,
      "Gift cards",
      topics({
        "Any amount": "From $10 to $200, in an envelope of seed paper.",
        "Where to buy": html`At the counter when you <a href="/visit">visit the glasshouse</a>.`,
        "No expiry": "Spend it at once, or a cutting at a time.",
      }),
    );
  })
  .get("/delivery", (c) => {
    const freeFrom = c.var.broken("free-delivery-contradicted") ? 75 : freeDeliveryFrom;
    const days = c.var.broken("delivery-script-throws") ? "3-5" : "4";
    return page(
      c,
      "Delivery",
      topics({
        Cost: `Delivery is $${deliveryFee}, or free on orders of $${freeFrom} or more.`,
        Timing: html`Order today for delivery by <strong data-delivery-days="${days}">…</strong>`,
        Packing: "Plants travel upright, in recycled card with no plastic.",
      }),
    );
  })
  .get("/returns", (c) => {
    const days = c.var.broken("returns-period-contradicted") ? 14 : 30;
    return page(
      c,
      "Returns",
      html`${topics({
        "Our guarantee": `If a plant fails in its first ${days} days, we replace it or refund you.`,
        "How to claim": html`<a href="/contact">Send us a message</a> with your order number.`,
        Refunds: "Your money is back within a week. Keep the pot.",
      })}
      <p class="${c.var.broken("small-print-tiny") && "small-print"}">Sale plants and plants left out in frost cannot be returned.</p>`,
    );
  })
  .get("/visit", (c) => {
    const alt = !c.var.broken("map-without-alt") && html`alt="Map: the glasshouse is just north of the river bridge"`;
    const hours = [
      ["Monday to Friday", "9:00 to 18:00"],
      ["Saturday", "10:00 to 16:00"],
      ["Sunday", "Closed"],
    ];
    const bareRows = [["Day", "Hours"], ...hours].map(
      (row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    );
    const hoursTable = c.var.broken("hours-table-headerless")
      ? html`<div class="table"><table class="first-row-bold">${bareRows}</table></div>`
      : table(["Day", "Hours"], hours);
    return page(
      c,
      "Visit the glasshouse",
      html`<div class="columns">
        <img src="/map.svg" ${alt} width="600" height="360">
        <div>
          <h2>Opening hours</h2>
          ${hoursTable}
          <h2>Too far to come?</h2>
          <p>A few <a href="/stockists">stockists</a> sell our plants too.</p>
        </div>
      </div>`,
    );
  });
