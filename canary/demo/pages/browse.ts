import { Hono } from "hono";
import { html } from "hono/html";
import type { Plant } from "../catalogue";
import type { ShopEnv } from "../shop";
import { page } from "../views/page";
import { money, plantGrid, table } from "../views/parts";

export const browsePages = new Hono<ShopEnv>()
  .get("/plants", (c) => {
    const byPrice = c.req.query("sort") === "price";
    const compare = (a: Plant, b: Plant): number => {
      if (!byPrice) return a.name.localeCompare(b.name);
      return c.var.broken("prices-sort-as-text") ? String(a.price).localeCompare(String(b.price)) : a.price - b.price;
    };
    return page(
      c,
      "All plants",
      html`<form class="row" action="/plants">
        <div class="field">
          <label for="sort">Sort by</label>
          <select id="sort" name="sort">
            <option value="name">Name</option>
            <option value="price" ${byPrice && "selected"}>Lowest price</option>
          </select>
        </div>
        <button class="quiet">Sort</button>
      </form>
      ${plantGrid(c.var.shop.plants.toSorted(compare))}
      <a class="more" href="/compare">Compare plants</a>`,
    );
  })
  .get("/compare", (c) => {
    const rows = c.var.shop.plants.map(({ id, name, price, light, care }) => [
      name,
      money(id === 101 && c.var.broken("comparison-price-stale") ? 19 : price),
      light,
      care,
    ]);
    return page(
      c,
      "Compare plants",
      html`<p>On a small screen, scroll the table sideways.</p>
      <div class="scroller" role="region" aria-label="Comparison" tabindex="0">
        ${table(["Plant", "Price", "Light", "Care"], rows)}
      </div>`,
    );
  })
  .get("/search", (c) => {
    const query = (c.req.query("q") ?? "").trim();
    const fold = (text: string): string => (c.var.broken("search-minds-case") ? text : text.toLowerCase());
    const found = c.var.shop.plants.filter(({ name }) => fold(name).includes(fold(query)));
    return page(
      c,
      query ? `Results for “${query}”` : "Search",
      found.length > 0 ? plantGrid(found) : html`<p>No plants match. <a href="/plants">See all plants</a>.</p>`,
    );
  });
