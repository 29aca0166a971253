import { hostEntrySchema } from "@/lib/domain/address";
import { accessTo, isSecure, portOf } from "@/lib/domain/allow-list";
import { isNeverReachable } from "@/lib/domain/reachable";
import type { Target } from "@/lib/domain/target";
import { shorten } from "@/lib/text/shorten";
import { coversLoosely } from "./path-pattern";
import { offOrigin, type Refusal } from "./refusal";
import { type GateRequest, isPage } from "./request";

/** Which hosts, ports and paths one run may reach. It decides from the address alone and connects to nothing. */
export class HostPolicy {
  /** While this is true, `sign_in` hosts are open. */
  signingIn = false;
  readonly #secureHosts = new Set<string>();
  readonly #base: URL;

  constructor(private readonly target: Target) {
    this.#base = new URL(target.baseUrl);
  }

  /** A host that has answered over https is not spoken to over http again. */
  noteSecure(url: URL): void {
    if (url.port === "") this.#secureHosts.add(url.hostname);
  }

  refusal(request: Omit<GateRequest, "headers">): Refusal | undefined {
    const { url, method, purpose } = request;
    // These reach no host. What their pages request comes here in turn.
    if (/^(data:|blob:|about:blank$)/.test(url.href)) return undefined;
    if (!/^(https?|wss?):$/.test(url.protocol)) return offOrigin("Only http and https addresses are opened.");
    const host = nameOf(url);
    if (isNeverReachable(url.hostname))
      return offOrigin(`${host} is a link-local or metadata address, which is never opened.`);

    const access = accessTo(url, this.target);
    const isResource = (method === "GET" || method === "HEAD") && !isPage(purpose) && purpose !== "socket";
    const isOpen = access.includes("visit") || (this.signingIn && access.includes("sign_in"));
    if (!isOpen && !(isResource && access.includes("load"))) {
      const allowHost = this.#entryFor(url, isResource ? "load" : "visit");
      if (access.includes("load")) return offOrigin(`${host} may only serve resources, with GET and HEAD.`, allowHost);
      if (access.includes("sign_in")) return offOrigin(`${host} is open only while signing in.`, allowHost);
      return offOrigin(`${host} is not on the allow list.`, allowHost);
    }
    if (this.#isDowngrade(url)) return offOrigin(`${host} is an https host, and is not opened over http.`);
    if (this.target.neverOpen.some((pattern) => coversLoosely(pattern, url))) {
      return offOrigin("The target lists this path as never opened.");
    }
    return undefined;
  }

  #isDowngrade(url: URL): boolean {
    if (isSecure(url)) return false;
    const base = this.#base;
    if (isSecure(base) && url.hostname === base.hostname && portOf(url) === portOf(base)) return true;
    // An entry that spells out the port is how a target asks for plain http.
    if (url.port !== "" || this.target.allow.some(({ host }) => host === `${url.hostname}:80`)) return false;
    return isSecure(base) || this.#secureHosts.has(url.hostname);
  }

  #entryFor(url: URL, access: "visit" | "load"): Refusal["allowHost"] {
    const needsPort = url.port !== "" || url.hostname === this.#base.hostname || this.#isDowngrade(url);
    const entry = hostEntrySchema.safeParse(needsPort ? `${url.hostname}:${portOf(url)}` : url.hostname);
    // A page can name a host `*.example.com`, and one click must never add a wildcard.
    return entry.success && !entry.data.includes("*") ? { host: entry.data, access } : undefined;
  }
}

/** A host as Walkon's own sentences name it: the page chose it, so it is kept short and plain. */
export function nameOf(url: URL): string {
  return shorten(url.host.replace(/[^\w.:[\]-]/g, "?"), 80);
}
