import type { LookupAddress } from "node:dns";
import { once } from "node:events";
import http, { type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import type { Readable } from "node:stream";
import { isSecure } from "@/lib/domain/allow-list";
import { MAX_HEADER_BYTES } from "./listener";
import type { GateRequest } from "./request";

export const ANSWER_TIMEOUT_MS = 30_000;

/** Alt-Svc is with them because it invites the browser to another host or protocol. */
const HOP_HEADERS = [
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
  "alt-svc",
];

export function endToEndHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.includes(name)));
}

/** Makes a connection use the addresses that were checked, with no second DNS query. */
export function pinnedTo(addresses: LookupAddress[]): { lookup: LookupFunction; autoSelectFamily: true } {
  return { autoSelectFamily: true, lookup: (_hostname, _options, done) => process.nextTick(done, null, addresses) };
}

/** The target's side of the gate. The browser trusts the gate, so certificates are verified here. */
export class Upstream {
  readonly #plain = new http.Agent({ keepAlive: true });
  readonly #secure = new https.Agent({ keepAlive: true, rejectUnauthorized: true });

  async send(
    request: GateRequest,
    addresses: LookupAddress[],
    body: Buffer | Readable,
    signal: AbortSignal,
  ): Promise<IncomingMessage> {
    const { url, method, purpose } = request;
    const outgoing = (isSecure(url) ? https : http).request(url, {
      method,
      headers: { ...endToEndHeaders(request.headers), host: url.host },
      agent: isSecure(url) ? this.#secure : this.#plain,
      maxHeaderSize: MAX_HEADER_BYTES,
      signal,
      ...pinnedTo(addresses),
    });
    // Errors after the answer has begun show on the answer itself.
    outgoing.on("error", () => {});
    if (Buffer.isBuffer(body)) outgoing.end(body);
    else body.pipe(outgoing);
    // Only a navigation is timed: a long poll may stay open for as long as the run.
    const giveUp = (): void => void outgoing.destroy(Object.assign(new Error("No answer"), { code: "ETIMEDOUT" }));
    const timer = purpose === "navigation" ? setTimeout(giveUp, ANSWER_TIMEOUT_MS) : undefined;
    try {
      return (await once(outgoing, "response"))[0];
    } catch (error) {
      // A server may close a kept connection just as it is reused. Browsers ask again too.
      if (outgoing.reusedSocket && codeOf(error) === "ECONNRESET" && method === "GET")
        return this.send(request, addresses, Buffer.alloc(0), signal);
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.#plain.destroy();
    this.#secure.destroy();
  }
}

function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Why a host could not be reached, as the end of a sentence about it. */
export function failureCause(error: unknown): string {
  const code = codeOf(error);
  if (code === "ECONNREFUSED") return "refused the connection";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "has no DNS record that the worker can find";
  if (code === "ETIMEDOUT") return "did not answer in time";
  if (code === "ECONNRESET") return "closed the connection without an answer";
  if (code === "EPROTO" || code.startsWith("ERR_SSL")) return "does not speak https on this port";
  if (/CERT|SIGNATURE|ISSUER/.test(code)) {
    return `has a certificate that does not verify (${code}). For a private authority, set NODE_EXTRA_CA_CERTS on the worker`;
  }
  return `could not be reached (${code || "no valid answer"})`;
}
