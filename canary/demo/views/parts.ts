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
  return html`<table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

export function notice(text: string): Html {
  return html`<p class="notice" role="status">${text}</p>`;
}
