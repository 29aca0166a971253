import { html } from "hono/html";
import type { Plant } from "../catalogue";
import type { Html } from "./parts";

/** A fan of leaves in a pot, as SVG. */
export function plantDrawing({ leaves, width, spread, leaf, pot, ground }: Plant["drawing"]): Html {
  const fan = Array.from({ length: leaves }, (_, i) => {
    const angle = (i / (leaves - 1) - 0.5) * spread;
    const length = 178 - Math.abs(angle) * 0.7 - (i % 2) * 22;
    const outline = `M0 0Q${-width * 1.2} ${-length * 0.68} 0 ${-length}Q${width * 1.2} ${-length * 0.68} 0 0`;
    return html`<g transform="translate(200 208) rotate(${angle})">
      <path d="${outline}" fill="${leaf}"/>
      <path d="${outline}" fill="#fff" opacity="${(i % 2) * 0.18}"/>
      <path d="M0 0V${-length * 0.9}" stroke="#fff" opacity=".3"/>
    </g>`;
  });
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300">
    <rect width="400" height="300" fill="${ground}"/>
    <ellipse cx="200" cy="272" rx="62" ry="7" opacity=".1"/>
    ${fan}
    <path d="M162 208h76l-8 56q-1 8-9 8h-42q-8 0-9-8z" fill="${pot}"/>
    <path d="M162 208h76l-1.6 12h-72.8z" opacity=".14"/>
    <rect x="156" y="200" width="88" height="15" rx="4" fill="${pot}"/>
  </svg>`;
}
