import { html } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { freeDeliveryFrom, type ShopEnv, type Visitor } from "../shop";
import type { Html } from "./parts";

interface PageContext {
  var: Readonly<ShopEnv["Variables"]>;
}

function header({ account, cart }: Visitor): Html {
  const count = [...cart.values()].reduce((sum, quantity) => sum + quantity, 0);
  return html`<header lang="en">
    <p class="banner">Free delivery on orders of $${freeDeliveryFrom} or more</p>
    <div class="bar">
      <a class="brand" href="/"><img src="/favicon.svg" alt="" width="28" height="28">Fernhill</a>
      <nav aria-label="Main">
        <a href="/plants">Plants</a>
        <a href="/care">Plant care</a>
        <a href="/workshops">Workshops</a>
        <a href="/gift-cards">Gift cards</a>
        <a href="/visit">Visit us</a>
      </nav>
      <form class="row" role="search" action="/search">
        <input type="search" name="q" aria-label="Search plants" placeholder="Search plants">
        <button class="quiet">Search</button>
      </form>
      <nav aria-label="Yours">
        ${account && account.role !== "customer" && html`<a href="/staff">Back office</a>`}
        ${account ? html`<a href="/account">Account</a>` : html`<a href="/sign-in">Sign in</a>`}
        <a href="/cart">Cart (${count})</a>
      </nav>
    </div>
  </header>`;
}

function footer({ broken }: ShopEnv["Variables"]): Html {
  return html`<footer lang="en"><div class="bar">
    <p>Fernhill is a made-up shop. Nothing is sold or sent.</p>
    <nav aria-label="Support">
      <a href="/delivery">Delivery</a>
      <a href="${broken("footer-link-dead") ? "/returns-policy" : "/returns"}">Returns</a>
      <a href="/help">Help</a>
      <a href="/contact">Contact</a>
    </nav>
    <nav aria-label="Company">
      <a href="/about">About us</a>
      <a href="/journal">Journal</a>
      <a href="/developers">Developers</a>
      <a href="/es" lang="es" hreflang="es">Español</a>
    </nav>
  </div></footer>`;
}

/** A page whose content brings its own `h1`. */
export async function barePage(
  c: PageContext,
  title: string,
  content: Html,
  { status = 200, lang = "en" }: { status?: ContentfulStatusCode; lang?: string } = {},
): Promise<Response> {
  const document = await html`<!doctype html>
<html lang="${lang}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · Fernhill</title>
    <link rel="icon" href="/favicon.svg">
    <link rel="stylesheet" href="/layout.css">
    <link rel="stylesheet" href="/parts.css">
    <link rel="stylesheet" href="/content.css">
    <link rel="stylesheet" href="/defects.css">
    <script type="module" src="/shop.js"></script>
  </head>
  <body>
    <a class="skip" lang="en" href="#content">Skip to content</a>
    ${header(c.var.visitor)}
    <main id="content">${content}</main>
    ${footer(c.var)}
  </body>
</html>`;
  return new Response(document.toString(), { status, headers: { "content-type": "text/html; charset=utf-8" } });
}

export function page(c: PageContext, title: string, content: Html, status?: ContentfulStatusCode): Promise<Response> {
  return barePage(c, title, html`<h1>${title}</h1>${content}`, { status });
}
