import { once } from "node:events";
import { createServer, isIPv6, type Server } from "node:net";
import { WalkonError } from "@/lib/domain/errors";
import { codeOf } from "../fail";

export interface Endpoint {
  host: string;
  port: number;
}

export async function listen(server: Server, { host, port }: Endpoint): Promise<void> {
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    const code = codeOf(error);
    if (code === "EADDRINUSE") {
      throw new WalkonError(
        "conflict",
        `Port ${port} on ${host} is in use. Stop what uses it, or set PORT to another.`,
      );
    }
    const advice = code === "EACCES" ? "Set PORT to 1024 or above." : "Set WALKON_HOST to an address of this machine.";
    throw new WalkonError("invalid_input", `Cannot listen on port ${port} of ${host} (${code}). ${advice}`);
  });
}

/** Fails now, and not after the build, if the web app could not listen. */
export async function checkCanListen(endpoint: Endpoint): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, endpoint);
  await once(probe.close(), "close");
}

const LOOPBACK_OF_WILDCARD: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/** The address to open on this machine. */
export function addressOf({ host, port }: Endpoint): string {
  const reachable = LOOPBACK_OF_WILDCARD[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
