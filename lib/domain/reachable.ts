import ipaddr from "ipaddr.js";

const METADATA_HOSTS = new Set(["metadata.google.internal", "metadata.goog", "instance-data.ec2.internal"]);
/** Cloud metadata services outside the link-local ranges: Alibaba, Oracle, Azure, AWS and Google. */
const METADATA_ADDRESSES = new Set([
  "100.100.100.200",
  "192.0.0.192",
  "168.63.129.16",
  "fd00:ec2::254",
  "fd00:ec2::23",
  "fd20:ce::254",
]);
const NEVER_RANGES = new Set(["linkLocal", "multicast", "broadcast"]);

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** The address that a host stands for, with an IPv4 address inside an IPv6 one unwrapped. */
export function literalAddress(host: string): Address | undefined {
  const bare = host.replace(/^\[|\]$/g, "");
  if (!ipaddr.isValid(bare)) return undefined;
  const address = ipaddr.process(bare);
  const wrapsIPv4 = ["rfc6052", "rfc6145"].includes(address.range());
  return wrapsIPv4 ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

/** Link-local and cloud metadata hosts, which no allow list can open. */
export function isNeverReachable(host: string): boolean {
  const address = literalAddress(host);
  if (!address) return METADATA_HOSTS.has(host);
  return NEVER_RANGES.has(address.range()) || METADATA_ADDRESSES.has(address.toString());
}
