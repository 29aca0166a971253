import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";

export interface Listener {
  /** The origin, with no trailing slash. */
  url: string;
  close(): Promise<void>;
}

/** Serves on 127.0.0.1. Port 0 takes any free port. */
export async function listen(
  answer: (request: Request) => Response | Promise<Response>,
  port: number = 0,
): Promise<Listener> {
  // The adapter would otherwise replace Request and Response for the whole process.
  const server = createServer(getRequestListener(answer, { overrideGlobalObjects: false }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      const closed = once(server, "close");
      server.close().closeAllConnections();
      await closed;
    },
  };
}
