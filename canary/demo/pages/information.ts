import { Hono } from "hono";
import { html } from "hono/html";
import { deliveryFee, freeDeliveryFrom, type ShopEnv } from "../shop";
import { page } from "../views/page";
import { type Html, table } from "../views/parts";

function topics(entries: Record<string, string | Html>): Html {
  return html`<div class="grid">${Object.entries(entries).map(
    ([heading, text]) => html`<section class="panel"><h2>${heading}</h2><p>${text}</p></section>`,
  )}</div>`;
}

export const informationPages = new Hono<ShopEnv>()
  .get("/care", (c) => {
    const guide = c.var.broken("guide-link-dead") ? "/guides/repotting" : "/care/repotting";
    return page(
      c,
      "Plant care",
      topics({
        Water: "More plants drown than dry out. Push a finger into the soil, and wait if it is damp.",
        Light: "Leggy stems want more light and scorched leaves want less. Turn the pot each week.",
        Room: html`Roots at the drainage hole mean it is time. <a href="${guide}">Read the repotting guide</a>.`,
      }),
    );
  })
  .get("/care/repotting", (c) =>
    page(
      c,
      "How to repot",
      topics({
        "1. Choose a pot": "Go one size up, with a hole in the base.",
        "2. Loosen the roots": "Water the day before, then tease the outer roots free.",
        "3. Settle it in": "Fill with fresh compost, water well and keep it in the shade for a week.",
      }),
    ),
  )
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
  .get("/returns", (c) =>
    page(
      c,
      "Returns",
      topics({
        "30 days": "If a plant fails in its first 30 days, we replace it or refund you.",
        "How to claim": html`<a href="/contact">Send us a message</a> with your order number.`,
        Refunds: "Your money is back within a week. Keep the pot.",
      }),
    ),
  )
  .get("/help", (c) =>
    page(
      c,
      "Help",
      html`${topics({
        "Where is my order?": "Sign in and open your account to see every order.",
        "How do I pay?": "By card or in cash, when your plants arrive.",
        "Something else?": html`<a href="/contact">Send us a message</a> and a grower will answer.`,
      })}
      <p class="${c.var.broken("help-text-faint") && "faint"}">We reply within one working day, Monday to Friday.</p>`,
    ),
  )
  .get("/visit", (c) => {
    const alt = !c.var.broken("map-without-alt") && html`alt="Map: the glasshouse is just north of the river bridge"`;
    const hours = [
      ["Monday to Friday", "9:00 to 18:00"],
      ["Saturday", "10:00 to 16:00"],
      ["Sunday", "Closed"],
    ];
    return page(
      c,
      "Visit the glasshouse",
      html`<div class="columns">
        <img src="/map.svg" ${alt} width="600" height="360">
        <div><h2>Opening hours</h2>${table(["Day", "Hours"], hours)}</div>
      </div>`,
    );
  });
