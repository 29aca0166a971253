import { Hono } from "hono";
import { html } from "hono/html";
import type { ShopEnv } from "../shop";
import { page } from "../views/page";

const sample = `const plant = plants.find(isFern);
if (plant === undefined) return;
render("{{ name }}: {{ price }}", plant);`;

const publicPaths = `/ /plants /compare /care /care/calendar /care/repotting /workshops /journal /gift-cards /visit
  /stockists /about /delivery /returns /help /track /contact /developers /es`.split(/\s+/);

export const developerPages = new Hono<ShopEnv>()
  .get("/developers", (c) =>
    page(
      c,
      "For developers",
      html`<div class="columns">
        <section class="panel">
          <h2>Show our plants on your site</h2>
          <p>A plant can leave the list, so check for <code>undefined</code> before you fill your template.</p>
          <pre><code>${sample}</code></pre>
        </section>
        <section class="panel">
          <h2>Price list</h2>
          <p>We count the stock afresh, which takes about five seconds.</p>
          <p><button type="button" data-prepares="/price-list.csv">Prepare price list</button></p>
          <progress max="5" value="0" aria-label="Preparing the price list" hidden></progress>
          <p role="status"></p>
        </section>
      </div>`,
    ),
  )
  .get("/price-list.csv", (c) => {
    const rows = ["Plant,Dollars", ...c.var.shop.plants.map(({ name, price }) => `${name},${price}`)];
    return c.body(rows.join("\r\n"), 200, { "content-type": "text/csv", "content-disposition": "attachment" });
  })
  .get("/sitemap.xml", (c) => {
    const urls = publicPaths.map((path) => `<url><loc>${new URL(path, c.req.url)}</loc></url>`);
    const sitemap = `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls.join("")}</urlset>`;
    return c.body(`<?xml version="1.0" encoding="UTF-8"?>${sitemap}`, 200, { "content-type": "application/xml" });
  });
