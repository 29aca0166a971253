import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { html } from "hono/html";
import type { DefectId } from "./defects";
import { aboutPages } from "./pages/about";
import { browsePages } from "./pages/browse";
import { carePages } from "./pages/care";
import { cartPages } from "./pages/cart";
import { contactPages } from "./pages/contact";
import { detailsPages } from "./pages/details";
import { developerPages } from "./pages/developers";
import { helpPages } from "./pages/help";
import { homePages } from "./pages/home";
import { informationPages } from "./pages/information";
import { journalPages } from "./pages/journal";
import { orderPages } from "./pages/orders";
import { plantPages } from "./pages/plant";
import { signInPages } from "./pages/sign-in";
import { staffPages } from "./pages/staff";
import { trackingPages } from "./pages/tracking";
import { workshopPages } from "./pages/workshops";
import { openShop, type ShopEnv } from "./shop";
import { page } from "./views/page";
import { recogniseVisitor } from "./visitors";

const assetTypes = {
  "layout.css": "text/css",
  "parts.css": "text/css",
  "content.css": "text/css",
  "defects.css": "text/css",
  "shop.js": "text/javascript",
  "favicon.svg": "image/svg+xml",
  "map.svg": "image/svg+xml",
};

export function createApp(defects: ReadonlySet<DefectId>): Hono<ShopEnv> {
  const shop = openShop();
  const app = new Hono<ShopEnv>();
  app.use((c, next) => {
    c.set("shop", shop);
    c.set("broken", (id) => defects.has(id));
    c.set("visitor", recogniseVisitor(c));
    return next();
  });
  app.use(bodyLimit({ maxSize: 64 * 1024 }));
  for (const [name, type] of Object.entries(assetTypes)) {
    const file = new URL(`assets/${name}`, import.meta.url);
    app.get(`/${name}`, async (c) => c.body(await readFile(file, "utf8"), 200, { "content-type": type }));
  }
  app.route("/", homePages);
  app.route("/", browsePages);
  app.route("/", plantPages);
  app.route("/", cartPages);
  app.route("/", orderPages);
  app.route("/", signInPages);
  app.route("/", staffPages);
  app.route("/", contactPages);
  app.route("/", informationPages);
  app.route("/", aboutPages);
  app.route("/", carePages);
  app.route("/", detailsPages);
  app.route("/", developerPages);
  app.route("/", helpPages);
  app.route("/", journalPages);
  app.route("/", trackingPages);
  app.route("/", workshopPages);
  return app.notFound((c) =>
    page(c, "Page not found", html`<p>Nothing grows here. <a href="/plants">See all plants</a>.</p>`, 404),
  );
}
