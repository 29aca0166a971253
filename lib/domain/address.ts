import { getDomain, parse as parseHost } from "tldts";
import { z } from "zod";
import { requiredText } from "./fields";
import { isNeverReachable, literalAddress } from "./reachable";

class AddressError extends Error {}

/** Anyone can get a name under these, although the public suffix list has only some of their subdomains. */
const SHARED_DOMAINS = new Set([
  "amazonaws.com",
  "atlassian.net",
  "azure.com",
  "googleusercontent.com",
  "nip.io",
  "railway.app",
  "sharepoint.com",
  "sslip.io",
  "tumblr.com",
  "windows.net",
  "wordpress.com",
]);

const SCHEME = /^[a-z][a-z0-9+.-]*:(?!\d+([/?#]|$))/i;

/** The part of a host name that one owner controls; null for a public suffix or a shared hosting domain. */
export function ownedDomain(hostname: string): string | null {
  return getDomain(hostname, { allowPrivateDomains: true });
}

/** Drops what comes along with a paste: invisible characters, quotes and angle brackets. */
function unwrap(pasted: string): string {
  return pasted.replace(/\p{Cf}/gu, "").replace(/^[\s<"'“‘`]+|[\s>"'”’`]+$/g, "");
}

/** Public names are served over https; local names, bare addresses and odd ports seldom are. */
function likelyScheme(url: URL, port: string): string {
  if (port) return port.endsWith("443") ? "https:" : "http:";
  return parseHost(url.hostname).isIcann || url.hostname.endsWith(".example") ? "https:" : "http:";
}

function writtenPort(text: string): string {
  return /^(?:[a-z]+:\/\/)?[^/?#]*:(\d+)(?:[/?#]|$)/i.exec(text)?.[1] ?? "";
}

function toUrl(text: string): URL {
  const hasScheme = SCHEME.test(text);
  const absolute = hasScheme ? text : `http://${text.replace(/^\/\//, "")}`;
  if (hasScheme && !/^https?:/i.test(text)) throw new AddressError("Only http and https addresses can be tested.");
  if (text.startsWith("/") && !text.startsWith("//")) throw new AddressError("Give the host too, not only a path.");
  if (/^https?\/\/|^https?:\/*https?:/i.test(text) || !URL.canParse(absolute)) {
    throw new AddressError("This is not a web address. Write it like app.example.com or localhost:3000.");
  }
  const url = new URL(absolute);
  if (url.username || url.password) throw new AddressError("Leave the user name and password out of the address.");
  url.hostname = url.hostname.replace(/\.$/, "");
  if (!literalAddress(url.hostname) && !/^[a-z0-9_-]+(\.[a-z0-9_-]+)*$/.test(url.hostname)) {
    throw new AddressError("Give one host name, made of letters, digits, hyphens and dots.");
  }
  if (url.port === "0") throw new AddressError("Port 0 is not a port that an app listens on.");
  if (isNeverReachable(url.hostname))
    throw new AddressError("Link-local and cloud metadata addresses are never opened.");
  if (!hasScheme) url.protocol = likelyScheme(url, writtenPort(text));
  return url;
}

function toHostEntry(text: string): string {
  const wildcard = /^(https?:\/\/)?\*\./i.test(text);
  const plain = wildcard ? text.replace("*.", "") : text;
  if (/^(https?:\/\/)?[^/]*\*/i.test(plain))
    throw new AddressError("Write a wildcard in front of a domain, like *.example.com.");
  const { hostname, port } = toUrl(plain);
  if (wildcard && hostname !== "localhost" && (!ownedDomain(hostname) || SHARED_DOMAINS.has(hostname))) {
    throw new AddressError(`Strangers can own names under ${hostname}. List your own hosts in place of a wildcard.`);
  }
  // URL drops a default port, but host:80 says more than the bare host does.
  const keptPort = port || (SCHEME.test(plain) ? "" : writtenPort(plain));
  return `${wildcard ? "*." : ""}${hostname}${keptPort ? `:${Number(keptPort)}` : ""}`;
}

function pastedAddress(read: (text: string) => string): z.ZodType<string, string> {
  return requiredText(2000).transform((text, context) => {
    try {
      return read(unwrap(text));
    } catch (error) {
      if (!(error instanceof AddressError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return z.NEVER;
    }
  });
}

export const baseUrlSchema = pastedAddress((text) => toUrl(text).href);

/** `host`, `host:port` or `*.domain`. */
export const hostEntrySchema = pastedAddress(toHostEntry);

/** A path in which `*` stands for any run of characters. A pasted address gives its path. */
export const pathPatternSchema = pastedAddress((text) => {
  if (/^https?:\/\//i.test(text)) {
    const url = toUrl(text);
    return url.pathname + url.search;
  }
  return text.startsWith("/") ? text : `/${text}`;
});
