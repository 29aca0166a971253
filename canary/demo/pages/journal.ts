import { Hono } from "hono";
import { html } from "hono/html";
import type { ShopEnv } from "../shop";
import { page } from "../views/page";

const perPage = 3;
const articles = Object.entries({
  "Why leaves turn yellow":
    "One yellow leaf is old age. Several at once mean wet roots, so lift the pot, feel its weight and wait a week before you water again.",
  "A fern for the bathroom":
    "Steam and a frosted window are all that a fern asks for. Keep it off the radiator and it will double in size by the autumn.",
  "Plants while you are away":
    "Water well, move the pots out of the sun and stand them together on a damp towel. Most will not miss you for a fortnight.",
  "New plants from cuttings":
    "Cut below a leaf joint, stand the stem in water and change it weekly. Pot it up when the roots are as long as your thumb.",
  "Light in winter":
    "Short days slow everything down. Move pots nearer the glass, wipe the dust from their leaves and stop feeding until spring.",
}).map(([title, text], index) => ({ id: index + 1, title, text }));

export const journalPages = new Hono<ShopEnv>()
  .get("/journal", (c) => {
    const { broken } = c.var;
    const current = c.req.query("page") === "2" ? 2 : 1;
    const start = (current - 1) * (broken("journal-skips-article") ? perPage + 1 : perPage);
    const teasers = articles.slice(start, start + perPage).map(
      ({ id, title, text }) => html`<article class="panel">
        <h2>${title}</h2>
        <p class="teaser">${text}</p>
        <a class="more" href="/journal/${id}">${broken("journal-links-vague") ? "Read more" : `Read “${title}”`}</a>
      </article>`,
    );
    const pages = [1, 2].map(
      (n) =>
        html`<a href="/journal?page=${n}" aria-label="Page ${n}" aria-current="${n === current ? "page" : "false"}">${n}</a>`,
    );
    return page(
      c,
      "Journal",
      html`<div class="${broken("journal-focus-invisible") && "no-outline"}">
        <p>${articles.length} articles from the glasshouse.</p>
        <div class="grid">${teasers}</div>
        <nav class="pager ${broken("pager-targets-small") && "compact"}" aria-label="Pages">${pages}</nav>
      </div>`,
    );
  })
  .get("/journal/:id", (c) => {
    const article = articles.find(({ id }) => String(id) === c.req.param("id"));
    if (!article) return c.notFound();
    return page(
      c,
      article.title,
      html`<p class="narrow">${article.text}</p><a class="more" href="/journal">Back to the journal</a>`,
    );
  });
