import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";
import { isNeverReachable, literalAddress } from "@/lib/domain/reachable";

const LOOPBACK: LookupAddress[] = [
  { address: "127.0.0.1", family: 4 },
  { address: "::1", family: 6 },
];

export type Resolve = (hostname: string) => Promise<LookupAddress[]>;

/** Resolves each name once, so that a name cannot pass the check with one address and connect to another. */
export function pinningResolver(ask: Resolve = (hostname) => lookup(hostname, { all: true })): Resolve {
  const pinned = new Map<string, Promise<LookupAddress[]>>();
  return async (hostname) => {
    const bare = hostname.replace(/^\[|\]$/g, "");
    if (isIP(bare)) return [{ address: bare, family: isIP(bare) }];
    // Browsers keep these names on this machine, whatever DNS says (RFC 6761).
    if (/(^|\.)localhost$/.test(bare)) return LOOPBACK;
    const addresses = pinned.get(bare) ?? ask(bare);
    pinned.set(bare, addresses);
    addresses.catch(() => pinned.delete(bare));
    return addresses;
  };
}

function isThisMachine(host: string): boolean {
  const address = literalAddress(host);
  if (address && ["loopback", "unspecified"].includes(address.range())) return true;
  return Object.values(networkInterfaces())
    .flat()
    .some((own) => own && literalAddress(own.address)?.toString() === address?.toString());
}

/** What is wrong with connecting to these addresses, as the end of a sentence about the host. */
export function forbiddenBecause(addresses: LookupAddress[], port: number, ownPorts: number[]): string | undefined {
  if (addresses.some(({ address }) => isNeverReachable(address))) return "resolves to a link-local or metadata address";
  if (ownPorts.includes(port) && addresses.some(({ address }) => isThisMachine(address)))
    return "is one of Walkon's own ports";
  return undefined;
}
