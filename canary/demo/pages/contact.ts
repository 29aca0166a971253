import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import type { ShopEnv } from "../shop";
import { emailField, emailProblem, emptyForm, type Form, field, readForm } from "../views/form";
import { page } from "../views/page";
import { notice } from "../views/parts";

const enquiry = z.object({ email: z.email(emailProblem), message: z.string().trim().min(1, "Write a message.") });

function contactPage(c: Context<ShopEnv>, form: Form): Promise<Response> {
  const untied = c.var.broken("contact-errors-untied") && "error";
  return page(
    c,
    "Contact us",
    html`<form class="panel narrow" method="post" novalidate>
      ${field(form, { ...emailField, untied })}
      ${field(form, { name: "message", label: "Message", type: "textarea", untied })}
      <button>Send message</button>
    </form>`,
  );
}

export const contactPages = new Hono<ShopEnv>()
  .get("/contact", (c) => contactPage(c, emptyForm))
  .post("/contact", async (c) => {
    const form = await readForm(c.req, enquiry);
    if (form.data) return page(c, "Message sent", notice(`Thank you. We will reply to ${form.data.email}.`));
    if (c.var.broken("contact-loses-message")) form.typed.message = "";
    return contactPage(c, form);
  });
