import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import type { ShopEnv } from "../shop";
import { emptyForm, type Form, field, readForm } from "../views/form";
import { page } from "../views/page";
import { type Html, notice } from "../views/parts";

const workshops = [
  { id: 1, name: "Terrariums", weeksAway: 2, places: 6, about: "Plant a small forest in a jar, and take it home." },
  { id: 2, name: "Cuttings", weeksAway: 3, places: 4, about: "Turn one plant into five with a knife and a glass." },
  { id: 3, name: "Bonsai", weeksAway: 4, places: 0, about: "Prune and wire a young tree with our head grower." },
];
type Workshop = (typeof workshops)[number];

/** Workshops are on Saturdays. */
function dayOf({ weeksAway }: Workshop, shift: number = 0): string {
  const day = new Date();
  day.setDate(day.getDate() - day.getDay() + 6 + 7 * weeksAway + shift);
  return day.toLocaleDateString("en-US", { dateStyle: "full" });
}

function workshopCard({ broken }: ShopEnv["Variables"], workshop: Workshop): Html {
  const { id, name, about, places } = workshop;
  const size = id === 2 && broken("class-size-nan") ? Number.NaN : places;
  return html`<section class="panel">
    <h2>${name}</h2>
    <p class="${broken("workshop-text-clipped") && "fixed-height"}">${about}</p>
    <p>${dayOf(workshop)}</p>
    ${
      places > 0
        ? html`<p>${size} places in the class</p>
          <a class="button" href="/workshops/${id}">Book<span class="visually-hidden"> ${name}</span></a>`
        : html`<p id="full-${id}">Fully booked. New dates come out each month.</p>
          <button disabled aria-describedby="full-${id}">Book</button>`
    }
  </section>`;
}

function bookingPage(c: Context<ShopEnv>, workshop: Workshop, form: Form): Promise<Response> {
  const { broken } = c.var;
  const question = "Have you done this before?";
  const choices = ["First time", "A few times"].map(
    (choice) => html`<label class="choice">
      <input type="radio" name="experience" value="${choice}" ${form.typed.experience === choice && "checked"}>${choice}
    </label>`,
  );
  return page(
    c,
    `Book ${workshop.name}`,
    html`<form class="panel narrow" method="post" novalidate>
      <p>${dayOf(workshop)}. ${workshop.places} places in the class.</p>
      ${field(form, { name: "name", label: "Your name", autocomplete: "name" })}
      ${field(form, { name: "places", label: "Places", type: "number" })}
      ${
        broken("experience-group-unnamed")
          ? html`<div class="field"><span class="label">${question}</span>${choices}</div>`
          : html`<fieldset class="field"><legend class="label">${question}</legend>${choices}</fieldset>`
      }
      <div ${broken("notes-trap-keyboard") && "data-keeps-tab"}>
        ${field(form, { name: "notes", label: "Anything we should know? (optional)", type: "textarea", optional: true })}
      </div>
      <label class="choice field">
        <input type="checkbox" name="offers" ${form.typed.offers && "checked"}>
        ${broken("offers-box-double-negative") ? "Untick if you prefer not to stop getting offers" : "Tell me about offers"}
      </label>
      <button>Book places</button>
    </form>`,
  );
}

export const workshopPages = new Hono<ShopEnv>()
  .get("/workshops", (c) =>
    page(c, "Workshops", html`<div class="grid">${workshops.map((each) => workshopCard(c.var, each))}</div>`),
  )
  .on(["GET", "POST"], "/workshops/:id", async (c) => {
    const { broken } = c.var;
    const workshop = workshops.find(({ id, places }) => String(id) === c.req.param("id") && places > 0);
    if (!workshop) return c.notFound();
    if (c.req.method !== "POST") return bookingPage(c, workshop, emptyForm);
    const problem = `Enter a number of places from 1 to ${workshop.places}.`;
    const whole = z.coerce.number(problem).int(problem);
    const booking = z.object({
      name: z.string().trim().min(1, "Enter your name."),
      places: broken("booking-takes-any-number") ? whole : whole.min(1, problem).max(workshop.places, problem),
    });
    const form = await readForm(c.req, booking);
    if (!form.data) return bookingPage(c, workshop, form);
    const { name, places } = form.data;
    const day = dayOf(workshop, broken("booking-day-early") ? -1 : 0);
    return page(c, "You are booked", notice(`Thank you, ${name}. ${workshop.name} for ${places}, on ${day}.`));
  });
