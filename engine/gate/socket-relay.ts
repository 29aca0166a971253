import type { LookupAddress } from "node:dns";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocket, WebSocketServer } from "ws";
import type { GateRequest } from "./request";
import { ANSWER_TIMEOUT_MS, endToEndHeaders, pinnedTo } from "./upstream";

const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

type Relay = {
  request: GateRequest;
  addresses: LookupAddress[];
  browser: { incoming: IncomingMessage; socket: Duplex; head: Buffer };
  /** Whether a message from the page may go on. */
  admits(message: Buffer): boolean;
};

/** Holds both ends of a WebSocket, so that each message from the page can be judged. */
export async function relaySocket({ request, addresses, browser, admits }: Relay): Promise<void> {
  const headers = Object.entries(endToEndHeaders(request.headers)).filter(
    ([name]) => !name.startsWith("sec-websocket-"),
  );
  const protocols = request.headers["sec-websocket-protocol"]?.split(/\s*,\s*/) ?? [];
  const target = new WebSocket(request.url, protocols, {
    headers: { ...Object.fromEntries(headers.map(([name, value]) => [name, String(value)])), host: request.url.host },
    handshakeTimeout: ANSWER_TIMEOUT_MS,
    maxPayload: MAX_MESSAGE_BYTES,
    rejectUnauthorized: true,
    ...pinnedTo(addresses),
  });
  target.on("error", () => browser.socket.destroy());
  // The target may speak first, in the same tick as it opens.
  target.once("open", () => {
    const server = new WebSocketServer({
      noServer: true,
      maxPayload: MAX_MESSAGE_BYTES,
      handleProtocols: () => target.protocol || false,
    });
    server.handleUpgrade(browser.incoming, browser.socket, browser.head, (page) => {
      page.on("error", () => target.terminate());
      forward(page, target, admits);
      forward(target, page, () => true);
      // A close frame's reason is the page's text too, so only the fact of closing is passed on.
      page.on("close", () => target.close(1000));
      target.on("close", (code, reason) =>
        code === 1005 || code === 1006 ? page.terminate() : page.close(code, reason),
      );
    });
  });
  browser.socket.once("close", () => target.terminate());
  await once(target, "open");
}

function forward(from: WebSocket, to: WebSocket, admits: (message: Buffer) => boolean): void {
  from.on("message", (message: Buffer, binary) => {
    if (!admits(message)) return;
    from.pause();
    to.send(message, { binary }, () => from.resume());
  });
}
