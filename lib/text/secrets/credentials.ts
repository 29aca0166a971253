import { z } from "zod";
import { namesCredential, slugOf } from "./credential-name";

export type Credential = { name: string; value: string };

const MIN_LENGTH = 16;
const MAX_LENGTH = 8000;
const MAX_NAME_LENGTH = 32;
const MIN_BITS_PER_CHARACTER = 2.5;
const LABEL_REACH = 80;

const JWT = /(?<![\w-])ey[\w-]{8,}\.[\w-]{2,}\.[\w-]*/g;
const jwtHeader = z.object({ alg: z.string() });

const KEY_SHAPES = Object.entries({
  stripe_key: /[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d]{24,}/,
  github_token: /gh[pousr]_[A-Za-z\d]{36,}|github_pat_\w{40,}/,
  gitlab_token: /glpat-[\w-]{20,}/,
  slack_token: /(?:xox[abeprs]|xapp)-[A-Za-z\d-]{16,}/,
  aws_key: /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  google_key: /AIza[\w-]{35}/,
  npm_token: /npm_[A-Za-z\d]{36}/,
  sendgrid_key: /SG\.[\w-]{22}\.[\w-]{43}/,
  api_key: /sk-[\w-]{20,}/,
});
const KEY = new RegExp(
  `(?<![\\w-])(?:${KEY_SHAPES.map(([name, { source }]) => `(?<${name}>${source})`).join("|")})`,
  "g",
);

const OPAQUE_VALUE = /(?<![\w.~+/%-])[\w.~+/%-]{16,}={0,2}/g;
const LABEL_END = /[\s"'`:=|*\\]/;
const LABEL = /(?:[\w-]+ ){0,2}[\w-]+$/;
const PLACEHOLDER = /your|example|placeholder|change_?me|redacted|x{6}|0{8}|\.\.\./i;
const PATH_OR_FILE = /^\.{0,2}\/[a-z\d_-]*\/|\.(?:m?js|css|json|html?|png|jpe?g|svg|pem|txt)$/;

const SESSION_COOKIE = /sess|(?:^|_)sid$|auth(?!or(?!iz))|token|jwt|login|logged_in|remember|identity/;
const OTHER_COOKIE = /[cx]srf|antiforgery|consent|callback|redirect|^(?:ga|gid|hj|ajs|amp|mp|ph|cf|cfuvid)(?:_|$)/;

/** The credentials that an app hands out in page text or a response body, each value once. */
export function credentialsIn(text: string): Credential[] {
  const names = new Map<string, string>();
  const keep = (name: string | undefined, value: string): void => {
    if (name && value.length <= MAX_LENGTH && !names.has(value)) names.set(value, name);
  };
  for (const { 0: found, index } of text.matchAll(OPAQUE_VALUE)) {
    const value = found.endsWith(".") ? found.slice(0, -1) : found;
    const name = nameBefore(text, index);
    if (name && looksRandom(value)) keep(name, value);
  }
  for (const [value] of text.matchAll(JWT)) if (hasJwtHeader(value)) keep("jwt", value);
  for (const { 0: value, groups = {} } of text.matchAll(KEY)) {
    if (looksRandom(value))
      keep(
        Object.keys(groups).find((name) => groups[name]),
        value,
      );
  }
  return [...names].map(([value, name]) => ({ name, value }));
}

/** Whether a cookie is likely to be what keeps someone signed in. */
export function isSessionCookie({
  name,
  value,
  httpOnly,
}: {
  name: string;
  value: string;
  httpOnly: boolean;
}): boolean {
  const slug = slugOf(name);
  if (OTHER_COOKIE.test(slug) || !looksRandom(value)) return false;
  return httpOnly || SESSION_COOKIE.test(slug) || hasJwtHeader(value);
}

/** A name from the key or label before a value. It is only the credential's words, so a page cannot write in it. */
function nameBefore(text: string, index: number): string | undefined {
  const from = Math.max(0, index - LABEL_REACH);
  let end = index;
  while (end > from && LABEL_END.test(text.charAt(end - 1))) end--;
  const label = text.slice(Math.max(from, end - MAX_NAME_LENGTH), end).replace(/ is$/, "");
  const words = LABEL.exec(label)?.[0] ?? "";
  if (end === index || !namesCredential(words)) return undefined;
  const slug = slugOf(words).split("_");
  const length = [1, 2].find((count) => namesCredential(slug.slice(-count).join("_"))) ?? 3;
  const isQualified = /^(?:access|refresh|id|api|auth|session|client)$/.test(slug.at(-length - 1) ?? "");
  return slug
    .slice(-length - Number(isQualified))
    .join("_")
    .slice(-MAX_NAME_LENGTH);
}

function hasJwtHeader(value: string): boolean {
  try {
    return jwtHeader.safeParse(JSON.parse(Buffer.from(value.split(".", 1).join(""), "base64url").toString())).success;
  } catch {
    return false;
  }
}

function looksRandom(value: string): boolean {
  if (value.length < MIN_LENGTH || value.length > MAX_LENGTH) return false;
  // A long random value holds any short word sooner or later.
  if (value.length < 100 && (PLACEHOLDER.test(value) || PATH_OR_FILE.test(value))) return false;
  return !readsAsWords(value) && bitsPerCharacter(value) >= MIN_BITS_PER_CHARACTER;
}

/** Slugs, constants and dates are made of short parts, or of parts that are each one word or one number. */
function readsAsWords(value: string): boolean {
  const parts = value.split(/[^A-Za-z\d]+/);
  return parts.every((part) => /^(?:[a-z]{0,15}(?:[A-Z][a-z]{2,15}){0,6}|[A-Z]{1,15})\d{0,4}[TZ]?\d{0,2}$/.test(part));
}

function bitsPerCharacter(value: string): number {
  const counts = new Map<string, number>();
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts.values()].reduce(
    (bits, count) => bits - (count / value.length) * Math.log2(count / value.length),
    0,
  );
}
