import { Hono } from "hono";
import { html } from "hono/html";
import type { ShopEnv } from "../shop";
import { page } from "../views/page";
import { topics } from "../views/parts";

const questions = {
  "Are your plants safe for pets?": "The Boston Fern, the Spider Plant and the Cast Iron Plant are.",
  "Can I change an order?": "Yes, until it is packed. Write to us with its number.",
};

export const helpPages = new Hono<ShopEnv>().get("/help", (c) => {
  const { broken } = c.var;
  const answers = Object.entries(questions).map(([question, answer]) =>
    broken("questions-mouse-only")
      ? html`<div class="question"><div data-expands>${question}</div><p hidden>${answer}</p></div>`
      : html`<details class="question"><summary>${question}</summary><p>${answer}</p></details>`,
  );
  return page(
    c,
    "Help",
    html`<p>Start here, or jump to the <a href="${broken("help-anchor-dead") ? "#faq" : "#questions"}">common questions</a>.</p>
    ${topics({
      "Where is my order?": html`You can <a href="/track">track an order</a> by its number, or see them all in your account.`,
      "How do I pay?": "By card or in cash, when your plants arrive.",
      "Something else?": html`<a href="/contact">Send us a message</a> and a grower will answer.`,
    })}
    <p class="${broken("help-text-faint") && "faint"}">We reply within one working day, Monday to Friday.</p>
    <h2 id="questions">Common questions</h2>
    ${answers}`,
  );
});
