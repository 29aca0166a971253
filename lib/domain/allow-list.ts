import { ownedDomain } from "./address";
import type { Access, Target } from "./target";

export function portOf(url: URL): number {
  return Number(url.port || (isSecure(url) ? 443 : 80));
}

export function isSecure(url: URL): boolean {
  return url.protocol === "https:" || url.protocol === "wss:";
}

/** Whether an entry (`host`, `host:port` or `*.domain`) names the host and port of `url`. */
export function entryMatches(entry: string, url: URL, base: URL): boolean {
  const [, name = "", port] = /^(.*?)(?::(\d+))?$/.exec(entry) ?? [];
  if (!nameMatches(name, url.hostname)) return false;
  if (port) return portOf(url) === Number(port);
  if (url.hostname === base.hostname && base.port) return portOf(url) === portOf(base);
  return url.port === "";
}

function nameMatches(name: string, hostname: string): boolean {
  if (!name.startsWith("*.")) return name === hostname;
  const domain = name.slice(2);
  if (!hostname.endsWith(`.${domain}`)) return false;
  // A public suffix can lie below the wildcard, and the names under it are strangers'.
  return domain === "localhost" || ownedDomain(hostname) === ownedDomain(domain);
}

/** The access that a target gives to the host and port of `url`, widest first; empty when it is not listed. */
export function accessTo(url: URL, target: Pick<Target, "baseUrl" | "allow">): Access[] {
  const base = new URL(target.baseUrl);
  const entries = [{ host: base.hostname, access: "visit" as const }, ...target.allow];
  const granted = new Set(entries.filter(({ host }) => entryMatches(host, url, base)).map(({ access }) => access));
  return (["visit", "sign_in", "load"] as const).filter((access) => granted.has(access));
}
