import { decodeHTML, encodeHTML, escapeUTF8 } from "entities";

type Encoding = { encode(text: string): string; decode?(text: string): string };

const each = (text: string, write: (character: string, index: number) => string) => [...text].map(write).join("");
const bytes = (text: string) => [...Buffer.from(text)].map((byte) => byte.toString(16).padStart(2, "0"));
const point = (character: string) => character.codePointAt(0) ?? 0;
const percent = (text: string) =>
  bytes(text)
    .map((byte) => `%${byte}`)
    .join("");
const base64 = (text: string) => Buffer.from(text).toString("base64");
const unicodeEscape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

const fromUrl = (text: string) => new URLSearchParams(`v=${text.replaceAll("&", "%26")}`).get("v") ?? "";
const fromJson = (text: string) => text.replace(/\\(u[\da-f]{4}|["\\/bfnrt])/g, (match) => JSON.parse(`"${match}"`));
const fromHex = (text: string) => Buffer.from(text.replace(/0x|[^\da-f]/gi, ""), "hex").toString();
const fromBase64 = (text: string) =>
  [0, 1, 2, 3].map((skip) => Buffer.from(text.replace(/[^\w+/-]/g, "").slice(skip), "base64").toString()).join("\n");

/** The ways in which a page may echo a value, written without any of the masker's code. */
export const encodings: Record<string, Encoding> = {
  plain: { encode: (text) => text },
  url: { encode: encodeURIComponent, decode: fromUrl },
  urlPath: { encode: encodeURI },
  urlTotal: { encode: percent },
  urlPartial: { encode: (text) => each(text, (c, index) => (index % 3 === 0 || c === "%" ? percent(c) : c)) },
  form: { encode: (text) => new URLSearchParams({ v: text }).toString().slice(2) },
  html: { encode: escapeUTF8, decode: decodeHTML },
  htmlNamed: { encode: encodeHTML },
  htmlDecimal: { encode: (text) => each(text, (c) => `&#${point(c)};`) },
  htmlHex: { encode: (text) => each(text, (c) => (/\w/.test(c) ? c : `&#x${point(c).toString(16)};`)) },
  json: { encode: (text) => JSON.stringify(text).slice(1, -1), decode: fromJson },
  jsonAscii: { encode: (text) => text.replace(/[^\w ]/g, unicodeEscape) },
  javascript: {
    encode: (text) =>
      each(text, (c) => {
        if (/['\\/]/.test(c)) return `\\${c}`;
        if (/\w/.test(c)) return c;
        return point(c) < 256 ? `\\x${point(c).toString(16).padStart(2, "0")}` : `\\u{${point(c).toString(16)}}`;
      }),
  },
  base64: { encode: base64, decode: fromBase64 },
  base64AfterOne: { encode: (text) => base64(`ann:${text}`) },
  base64UrlAfterTwo: { encode: (text) => Buffer.from(`anna:${text} and more`).toString("base64url") },
  base64Wrapped: { encode: (text) => base64(`${"padding ".repeat(5)}${text}`).replace(/.{64}/g, "$&\r\n") },
  hex: { encode: (text) => bytes(text).join(""), decode: fromHex },
  hexColons: { encode: (text) => bytes(text).join(":").toUpperCase() },
  hexList: {
    encode: (text) =>
      bytes(text)
        .map((byte) => `0x${byte}`)
        .join(", "),
  },
  upper: { encode: (text) => text.toUpperCase() },
  lower: { encode: (text) => text.toLowerCase() },
  turkish: { encode: (text) => text.toLocaleUpperCase("tr") },
  nfd: { encode: (text) => text.normalize("NFD") },
  nfkc: { encode: (text) => text.normalize("NFKC") },
  collapsed: { encode: (text) => text.replace(/\s+/g, " ").trim() },
  invisible: { encode: (text) => [...text].join("\u200b") },
  spaced: { encode: (text) => [...text].join(" ") },
  wrapped: { encode: (text) => each(text, (c, index) => (index % 7 === 6 ? `${c}\n` : c)) },
  marked: { encode: (text) => each(text, (c, index) => (index % 4 === 1 ? `<b class="hit">${c}</b>` : c)) },
};

/** The text, and all that one or two decodings make of it. */
export function decodingsOf(text: string): string[] {
  const once = (from: string) => [from, ...Object.values(encodings).flatMap(({ decode }) => decode?.(from) ?? [])];
  return once(text).flatMap(once);
}
