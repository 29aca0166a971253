import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { createSecureContext, TLSSocket } from "node:tls";
import { gateCertificate } from "./certificate";
import { type GateRequest, purposeOf } from "./request";

export const MAX_HEADER_BYTES = 256 * 1024;
const TLS_HANDSHAKE = 0x16;

export type Handlers = {
  request(request: GateRequest, incoming: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: GateRequest, incoming: IncomingMessage, socket: Duplex, head: Buffer): Promise<void>;
};

/**
 * The browser's side of the gate: an HTTP proxy on loopback. It ends every tunnel itself, TLS included, so each
 * request is seen whole and a tunnel alone never makes a connection or a DNS query.
 */
export async function listen(handlers: Handlers): Promise<{ port: number; close(): void }> {
  const secureContext = createSecureContext(await gateCertificate());
  const tunnelOrigins = new WeakMap<Duplex, string>();
  const sockets = new Set<Duplex>();
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, requestTimeout: 0, keepAliveTimeout: 0 });

  function serve(incoming: IncomingMessage, handle: (request: GateRequest) => Promise<void>): void {
    const { socket, headers, method = "GET", url: path = "" } = incoming;
    const origin = tunnelOrigins.get(socket);
    const address = origin ? origin + path : path;
    if ((origin && !path.startsWith("/")) || !URL.canParse(address)) socket.destroy();
    else handle({ url: new URL(address), method, headers, purpose: purposeOf(headers) }).catch(() => socket.destroy());
  }

  server.on("connection", (socket: Socket) => {
    if (sockets.has(socket)) return;
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    socket.on("error", () => socket.destroy());
  });
  server.on("request", (incoming, response) =>
    serve(incoming, (request) => handlers.request(request, incoming, response)),
  );
  server.on("upgrade", (incoming, socket, head) =>
    serve(incoming, (request) => handlers.upgrade(request, incoming, socket, head)),
  );
  server.on("connect", (incoming, socket) => {
    socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    socket.once("readable", () => {
      const first: Buffer | null = socket.read();
      if (!first) return;
      socket.unshift(first);
      const secure = first[0] === TLS_HANDSHAKE;
      const inner = secure ? new TLSSocket(socket as Socket, { isServer: true, secureContext }) : socket;
      tunnelOrigins.set(inner, `${secure ? "https" : "http"}://${incoming.url}`);
      server.emit("connection", inner);
    });
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close(): void {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
