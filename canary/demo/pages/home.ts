import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import type { ShopEnv } from "../shop";
import { emailField, emailProblem, emptyForm, type Form, field, readForm } from "../views/form";
import { barePage, page } from "../views/page";
import { type Html, notice, plantGrid } from "../views/parts";

const subscription = z.object({ email: z.email(emailProblem) });

function newsletter(c: Context<ShopEnv>, form: Form): Html {
  return html`<form class="row" method="post" action="/newsletter">
    ${c.var.broken("newsletter-unlabelled") ? html`<input type="email" name="email" required>` : field(form, emailField)}
    <button>Subscribe</button>
  </form>`;
}

export const homePages = new Hono<ShopEnv>()
  .get("/", (c) =>
    barePage(
      c,
      "House plants, delivered",
      html`<section class="hero">
        <div>
          <h1>Plants that like living with you</h1>
          <p>Grown in our own glasshouse, potted by hand and at your door within the week.</p>
          <a class="button" href="/plants">Shop all plants</a>
        </div>
        <img src="/images/plants/101" alt="" width="400" height="300">
      </section>
      <section class="panel split">
        <div><h2>Notes from the glasshouse</h2><p>One letter a month, on what to water and when.</p></div>
        ${newsletter(c, emptyForm)}
      </section>
      <h2>Easy to start with</h2>
      ${plantGrid(c.var.shop.plants.slice(1, 4))}`,
    ),
  )
  .post("/newsletter", async (c) => {
    const form = await readForm(c.req, subscription);
    return page(c, "Newsletter", form.data ? notice(`${form.data.email} is subscribed.`) : newsletter(c, form));
  });
