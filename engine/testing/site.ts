import { once } from "node:events";
import { readFileSync } from "node:fs";
import http, { type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";

export type Route = string | ((request: IncomingMessage, response: ServerResponse) => unknown);
export type Seen = { method: string; url: string; body: string; headers: IncomingMessage["headers"] };
export type Site = Awaited<ReturnType<typeof startSite>>;

/** The certificate for localhost that trust-certificate.ts has made this process trust. */
export function trustedCertificate() {
  const certFile = process.env.NODE_EXTRA_CA_CERTS ?? "";
  return { cert: readFileSync(certFile, "utf8"), key: readFileSync(join(dirname(certFile), "key.pem"), "utf8") };
}

export function page(body: string, title = "Test page") {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title></head><body>${body}</body></html>`;
}

export function answer(status: number, headers: Record<string, string> = {}, body = ""): Route {
  return (_request, response) => response.writeHead(status, headers).end(body);
}

export function script(source: string): Route {
  return answer(200, { "content-type": "text/javascript" }, source);
}

/** A web server on loopback for one test. A string is a page's body; WebSockets greet, and echo what they are sent. */
export async function startSite(routes: Record<string, Route> = {}, tls?: { key: string; cert: string }) {
  const seen: Seen[] = [];
  const counts = { connections: 0 };
  const server = tls ? https.createServer(tls) : http.createServer();
  server.on("connection", () => counts.connections++);
  server.on("request", async (request, response) => {
    const { method = "", url = "", headers } = request;
    const entry = { method, url, headers, body: "" };
    seen.push(entry);
    entry.body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const route = routes[url.split("?")[0] ?? ""] ?? routes["*"] ?? answer(404, {}, "Not found");
    if (typeof route !== "string") return route(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    response.end(route.startsWith("<!doctype") ? route : page(route));
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket, { url = "", headers }) => {
    seen.push({ method: "UPGRADE", url, headers, body: "" });
    socket.on("error", () => {});
    socket.send("hello");
    socket.on("message", (message) => {
      seen.push({ method: "MESSAGE", url, headers, body: String(message) });
      socket.send(`echo ${message}`);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = () => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
  };
  onTestFinished(close);
  const host = `${tls ? "localhost" : "127.0.0.1"}:${port}`;
  return { url: `${tls ? "https" : "http"}://${host}`, host, port, routes, seen, counts, close };
}
