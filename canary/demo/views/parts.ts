import { html } from "hono/html";
import type { Plant } from "../catalogue";

export type Html = ReturnType<typeof html>;

export function money(dollars: number): string {
  return dollars.toLocaleString("en-US", { style: "currency", currency: "USD" });
}

export function plantGrid(plants: Plant[]): Html {
  return html`<ul class="grid">${plants.map(
    (plant) => html`<li class="card">
      <img src="/images/plants/${plant.id}" alt="" width="400" height="300">
      <div><a href="/plants/${plant.id}">${plant.name}</a><span>${money(plant.price)}</span></div>
      <p>${plant.light}</p>
    </li>`,
  )}</ul>`;
}

export function table(headings: string[], rows: (string | number | Html)[][]): Html {
  return html`<div class="table"><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td data-label="${headings[column]}">${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

export function topics(entries: Record<string, string | Html>): Html {
  return html`<div class="grid">${Object.entries(entries).map(
    ([heading, text]) => html`<section class="panel"><h2>${heading}</h2><p>${text}</p></section>`,
  )}</div>`;
}

export function disclosure(id: string, label: string, content: Html, isWired: boolean = true): Html {
  return html`<button class="quiet" type="button" aria-expanded="false" aria-controls="${id}"
    ${isWired && "data-disclosure"}>${label}</button>
  <div class="disclosed" id="${id}" hidden>${content}</div>`;
}

/** What a visitor typed, which can be one long word. */
export function typedText(text: string): Html {
  return html`<span class="typed">${text}</span>`;
}

export function notice(text: string): Html {
  return html`<p class="notice" role="status">${text}</p>`;
}
