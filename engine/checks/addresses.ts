import { unescape as percentDecode } from "node:querystring";
import { routeOf } from "@/lib/domain/fingerprint";
import { SECRET_TOKEN } from "@/lib/domain/tokens";
import { REDACTED } from "@/lib/text/redact-urls";
import type { Run } from "../run/run";

const DESTRUCTIVE =
  /(^|[^a-z])((log|sign)[ _-]?(out|off)|delete|remove|destroy|erase|discard|trash|archive|clear|empty|unsubscribe|deactivate|disable|suspend|ban|revoke|purge|wipe|reset|revert|cancel|approve|reject|refund|transfer|(close|leave)[ _-](\w+[ _-])?(account|team|workspace))([^a-z]|$)/i;
/** Parameters whose value chooses a screen, not a record. */
const SCREEN_PARAMETER = /^(do|action|act|op|cmd|view|tab|mode|page|route|controller|module)$/i;

/** Some apps change data on a GET, which read-only cannot stop, so links are judged like buttons. */
export function looksDestructive(...words: string[]): boolean {
  return DESTRUCTIVE.test(percentDecode(words.join(" ")).replace(/(?<=[a-z])(?=[A-Z])/g, " "));
}

/** Whether the harness may ask for a page's link on its own account. */
export function mayFollow(run: Run, { url: address, name }: { url: string; name: string }): boolean {
  const url = URL.parse(address);
  // An address with its credential taken out would only fail, through no fault of the app.
  const isMasked = address.includes(REDACTED) || percentDecode(address).search(SECRET_TOKEN) >= 0;
  if (!url?.protocol.startsWith("http") || url.username || isMasked) return false;
  const isRefused = run.session.gate.hosts.refusal({ url, method: "GET", purpose: "navigation" });
  return !isRefused && !looksDestructive(name, url.pathname, url.search, url.hash);
}

/** The kind of page that an address leads to: its route, and what its query says besides which record. */
export function patternOf(address: string): string {
  const parameters = [...(URL.parse(address)?.searchParams ?? [])].map(([name, value]) =>
    SCREEN_PARAMETER.test(name) && /^[a-z_/-]+$/i.test(value) ? `${name}=${value}` : name,
  );
  return [routeOf(address), [...new Set(parameters)].sort().join("&")].filter(Boolean).join("?");
}

export function withoutFragment(address: string): string {
  return address.split("#", 1).join("");
}
