import { Hono } from "hono";
import { html } from "hono/html";
import { findPlant, type ShopEnv } from "../shop";
import { barePage } from "../views/page";
import { disclosure, money } from "../views/parts";
import { plantDrawing } from "../views/plant-drawing";

export const plantPages = new Hono<ShopEnv>()
  .get("/plants/:id", (c) => {
    const { shop, broken } = c.var;
    const plant = findPlant(shop, c.req.param("id"));
    if (!plant) return c.notFound();
    return barePage(
      c,
      plant.name,
      html`<div class="product">
        <img src="/images/plants/${plant.id}" alt="${plant.name} in a pot" width="400" height="300">
        <div>
          <h1>${plant.name}</h1>
          <p class="price">${money(plant.price)}</p>
          <p>${plant.about}</p>
          <form class="buy" method="post" action="/cart/${plant.id}/add">
            <div class="row">
              <div class="field">
                <label for="quantity">Quantity</label>
                <input id="quantity" name="quantity" type="number" value="1" min="1" max="20" required>
              </div>
              <button>Add to cart</button>
            </div>
            <p class="notice ${broken("offer-covers-add-to-cart") && "pinned"}">Every plant is guaranteed for 30 days.</p>
          </form>
          <button class="quiet" type="button" aria-haspopup="dialog"
            data-opens="${broken("size-dialog-ignores-focus") ? "in-place" : "modal"}">Pot size guide</button>
          <dialog class="panel" aria-labelledby="sizes" aria-modal="true">
            <h2 id="sizes">Pot sizes</h2>
            <p>Every plant comes in a 14 cm pot, which fits inside a planter of 16 cm or more.</p>
            <button type="button">Close</button>
          </dialog>
          ${disclosure("tips", "Care tips", html`<p>${plant.care}</p>`, !broken("care-tips-inert"))}
          <h2>Reviews</h2>
          <div data-reviews="/api/plants/${plant.id}/reviews" aria-live="polite">Loading reviews…</div>
        </div>
      </div>`,
    );
  })
  .get("/api/plants/:id/reviews", (c) => {
    const plant = findPlant(c.var.shop, c.req.param("id"));
    if (!plant) return c.notFound();
    return c.var.broken("reviews-fail") ? c.json({ error: "Internal server error" }, 500) : c.json([plant.review]);
  })
  .get("/images/plants/:id", async (c) => {
    const plant = findPlant(c.var.shop, c.req.param("id"));
    if (!plant) return c.notFound();
    return c.body(String(await plantDrawing(plant.drawing)), 200, { "content-type": "image/svg+xml" });
  });
