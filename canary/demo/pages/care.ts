import { Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import type { ShopEnv } from "../shop";
import { page } from "../views/page";
import { disclosure, table, topics } from "../views/parts";

const seasonSchema = z.enum(["Summer", "Winter"]);
const routines = {
  Summer: [
    ["Ferns", "Every 3 days", "Monthly"],
    ["Cacti", "Every 2 weeks", "Once"],
  ],
  Winter: [
    ["Ferns", "Weekly", "Never"],
    ["Cacti", "Every 6 weeks", "Never"],
  ],
};

const repotting = {
  "Choose a pot": "Go one size up, with a hole in the base.",
  "Loosen the roots": "Water the day before, then tease the outer roots free.",
  "Settle it in": "Fill with fresh compost, water well and keep it in the shade for a week.",
};

export const carePages = new Hono<ShopEnv>()
  .get("/care", (c) => {
    const guide = c.var.broken("guide-link-dead") ? "/guides/repotting" : "/care/repotting";
    const guides = html`<ul class="links">
      <li><a href="/care/calendar">Care calendar</a></li>
      <li><a href="/compare">Compare plants</a></li>
    </ul>`;
    return page(
      c,
      "Plant care",
      html`${topics({
        Water: "More plants drown than dry out. Push a finger into the soil, and wait if it is damp.",
        Light: "Leggy stems want more light and scorched leaves want less. Turn the pot each week.",
        Room: html`Roots at the drainage hole mean it is time. <a href="${guide}">Read the repotting guide</a>.`,
      })}
      ${
        c.var.broken("guides-menu-hover-only")
          ? html`<div class="dropdown"><span class="button quiet">More guides</span>${guides}</div>`
          : disclosure("guides", "More guides", guides)
      }`,
    );
  })
  .get("/care/repotting", (c) => {
    const steps = Object.entries(repotting).map(
      ([heading, text]) =>
        html`${c.var.broken("repotting-headings-fake") ? html`<p class="title">${heading}</p>` : html`<h2>${heading}</h2>`}
        <p>${text}</p>`,
    );
    return page(c, "How to repot", html`<div class="panel narrow">${steps}</div>`);
  })
  .get("/care/calendar", (c) => {
    const season = seasonSchema.catch("Summer").parse(c.req.query("season"));
    const submitsItself = c.var.broken("season-select-navigates");
    return page(
      c,
      "Care calendar",
      html`<form class="row" action="/care/calendar">
        <div class="field">
          <label for="season">Season</label>
          <select id="season" name="season" ${submitsItself && "data-submits"}>
            ${seasonSchema.options.map((each) => html`<option ${each === season && "selected"}>${each}</option>`)}
          </select>
        </div>
        ${!submitsItself && html`<button class="quiet">Show season</button>`}
      </form>
      <h2>${season} routine</h2>
      <div class="${c.var.broken("calendar-scrolls-sideways") && "wide"}">
        ${table(["Plants", "Water", "Feed"], routines[season])}
      </div>`,
    );
  });
