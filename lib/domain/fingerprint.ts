import { createHash } from "node:crypto";
import type { Symptom } from "./finding";

/** The route of a fault that belongs to no one page, such as one in a shared header. */
export const EVERY_ROUTE = "*";

const ID_SEGMENTS = [
  /^\d+$/,
  /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i,
  /^(?=.*\d)[0-9a-f]{7,}$/i,
  // A run of letters and digits too long to be a word: ULIDs, cuids, cus_N7x…
  /^([a-z]{1,8}_)?(?=[a-z]*\d+[a-z]+\d)[a-z0-9]{12,}$/i,
  /^\d+-[\w-]+$/,
  /^[a-z]{0,5}[-_]?\d{3,}$/i,
  /^[^@]+(@|%40)[^@]+\.[a-z]+$/i,
];

/** Where one script serves a whole app, these parameters say which screen it is. */
const SCRIPT = /\.(php|aspx?|jsp|cgi|pl)$/i;
const PAGE_PARAMETER = /^(do|action|page|view|module|controller)$/;

function foldSegment(segment: string): string {
  if (segment.length > 200) return ":id";
  const [, stem = "", extension = ""] = /^(.*?)(\.(?:html?|php|aspx?|json|pdf))?$/is.exec(segment) ?? [];
  return ID_SEGMENTS.some((id) => id.test(stem)) ? `:id${extension}` : segment;
}

function foldPath(path: string): string {
  return `/${path
    .split(/[?#]/, 1)
    .join("")
    .split("/")
    .filter(Boolean)
    .slice(0, 12)
    .map((part) => foldSegment(part.replace(/;.*/, "")))
    .join("/")}`;
}

/** The path with ids folded and the host and query left out. A hash or a parameter counts where an app routes by it. */
export function routeOf(address: string): string {
  if (!URL.canParse(address)) return "/";
  const url = new URL(address);
  if (!url.protocol.startsWith("http")) return url.protocol;
  const hashRoute = /^#!?(\/.*)/.exec(url.hash)?.[1];
  const pages = SCRIPT.test(url.pathname)
    ? [...url.searchParams].filter(([name, value]) => PAGE_PARAMETER.test(name) && /^[a-z_]{1,30}$/i.test(value))
    : [];
  const query = pages.length > 0 ? `?${new URLSearchParams(pages.sort())}` : "";
  return foldPath(url.pathname) + query + (hashRoute ? `#${foldPath(hashRoute)}` : "");
}

/** `Cart (3)` and `Cart (12)` are one control. */
export function foldNumbers(text: string): string {
  return text.replace(/\d+(?:[.,:]\d+)*/g, "#");
}

export function shortHash(...parts: string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}

/** A title, a kind and a severity are a model's wording and differ between runs, so they are left out. */
export function fingerprintOf({ symptom, route, locus }: { symptom: Symptom; route: string; locus: string }): string {
  return shortHash(symptom, route, locus.toLowerCase());
}
