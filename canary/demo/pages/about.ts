import { Hono } from "hono";
import { html } from "hono/html";
import type { ShopEnv } from "../shop";
import { barePage, page } from "../views/page";
import { table, topics } from "../views/parts";

const slowAnswerMs = 5000;

export const aboutPages = new Hono<ShopEnv>()
  .get("/about", (c) => {
    const { broken } = c.var;
    const seedlings = broken("grower-picture-broken") ? "/uploads/seedlings.jpg" : "/images/plants/106";
    const alt = broken("alt-is-file-name") ? "IMG_2041.jpg" : "Our first Bird of Paradise, in a slate pot";
    return page(
      c,
      "About Fernhill",
      html`<div class="columns">
        <div>
          <p>We began with one cold frame and too many cuttings. We still grow every plant that we sell.</p>
          <blockquote>
            <p lang="ar" dir="rtl">من جدّ وجد، ومن زرع حصد</p>
            <p>Who strives, finds; who sows, reaps. It hangs over our potting bench.</p>
          </blockquote>
          <h2>Work with us</h2>
          <ul class="links">
            <li><a href="/trade">Trade prices, for approved shops</a></li>
            <li><a href="${broken("press-link-placeholder") ? "#" : "/contact"}">Press enquiries</a></li>
          </ul>
        </div>
        <div class="pictures">
          <img src="/images/plants/103" alt="${alt}" width="400" height="300">
          <img src="${seedlings}" alt="A young plant from the seedling bench" width="400" height="300">
        </div>
      </div>`,
    );
  })
  .get("/trade", (c) =>
    page(
      c,
      "Trade prices",
      html`<p>Only approved shops can see these prices. To apply, <a href="/contact">send us a message</a>.</p>`,
      403,
    ),
  )
  .get("/stockists", async (c) => {
    if (c.var.broken("stockists-slow")) await new Promise((resolve) => setTimeout(resolve, slowAnswerMs));
    const shops = [
      ["The Potting Shed", "Exampleton"],
      ["Leaf and Loam", "Sample Bay"],
    ];
    return page(c, "Stockists", table(["Shop", "Town"], shops));
  })
  .get("/es", (c) => {
    const content = html`<h1>Bienvenidos a Fernhill</h1>${topics({
      "Nuestras plantas": "Cultivamos todas las plantas en nuestro invernadero y las preparamos a mano para el viaje.",
      "La entrega": "El pedido llega a su casa en menos de una semana, en una caja de cartón reciclado y sin plástico.",
      "La garantía": "Si una planta no sobrevive al primer mes, se la cambiamos por otra o le devolvemos el dinero.",
    })}`;
    const lang = c.var.broken("spanish-marked-english") ? "en" : "es";
    return barePage(c, "Bienvenidos", content, { lang });
  });
