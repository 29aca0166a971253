import { encodeHTML, escapeUTF8 } from "entities";

/** Full of characters that each encoding treats in its own way, around a core that OCR reads well. */
export const AWKWARD_SECRET = `Zebra&Quartz<é> "Plum/9"+50%\\ñ`;
/** What must be found nowhere, in any letter case. */
export const SECRET_CORE = /zebra|quartz|plum/i;

const base64 = (text: string): string => Buffer.from(text).toString("base64");
const hex = (text: string): string => Buffer.from(text).toString("hex");
const unicodeEscapes = (text: string): string =>
  [...text].map((letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");

/** A value in each form that pages really echo one. */
export function formsOf(value: string): Record<string, string> {
  return {
    plain: value,
    url: encodeURIComponent(value),
    form: new URLSearchParams({ v: value }).toString().slice(2),
    html: encodeHTML(value),
    json: JSON.stringify(value).slice(1, -1),
    js: unicodeEscapes(value),
    base64: base64(value),
    "base64+1": base64(`a${value}`),
    "base64+2": base64(`u:${value}!`),
    hex: hex(value),
    upper: value.toUpperCase(),
    decomposed: value.normalize("NFD"),
    "url twice": encodeURIComponent(encodeURIComponent(value)),
    "base64 of url": base64(encodeURIComponent(value)),
    "html of json": encodeHTML(JSON.stringify(value)),
  };
}

/** A page that shows a value in every form and place, and sends it to the console, the network and a download. */
export function echoPage(value: string): string {
  const escaped = escapeUTF8(value);
  const literal = JSON.stringify(value).replaceAll("<", "\\u003c");
  const forms = Object.values(formsOf(value)).map((form) => `<li>${escapeUTF8(form)}</li>`);
  const letters = [...value].map((letter) => `<b>${escapeUTF8(letter)}</b>`);
  return `<div style="font: 17px sans-serif; word-break: break-all"><h1>Echoes</h1><ul>${forms.join("")}</ul>
    <p>${letters.join("")}</p><div style="display: flex">${letters.join("")}</div>
    <p>${escapeUTF8(value.slice(0, 9))}<a href="/x?v=${encodeURIComponent(value)}">${escapeUTF8(value.slice(9))}</a></p>
    <p><input aria-label="Copy" size="40" value="${escaped}"><button title="${escaped}">${escaped}</button><a href="/file">File</a></p>
    <p hidden>${escaped}</p><!-- ${escaped} --><style>#drawn::after { content: attr(data-v) }</style><p id="drawn" data-v="${escaped}"></p>
    <canvas width="500" height="30"></canvas><iframe width="500" height="50" sandbox srcdoc="${escapeUTF8(escaped)}"></iframe></div>
    <script>const value = ${literal}; document.title = value; history.replaceState(null, "", "?v=" + encodeURIComponent(value));
      const pen = document.querySelector("canvas").getContext("2d"); pen.font = "20px sans-serif"; pen.fillText(value, 4, 22);
      console.error(value); fetch("/api?v=" + btoa(encodeURIComponent(value))); setTimeout(() => { throw new Error(value) })</script>`;
}
