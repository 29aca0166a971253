import { getStreamAsArrayBuffer, MaxBufferError } from "get-stream";
import { messageOf, WalkonError } from "@/lib/domain/errors";

export const MAX_BODY_BYTES = 1024 * 1024;

function tooLarge(): WalkonError {
  return new WalkonError("too_large", "The body is over the limit of 1 MiB.");
}

/** Stops reading as soon as the body is known to be over the limit. */
export async function readBody(request: Request): Promise<string> {
  if (Number(request.headers.get("content-length")) > MAX_BODY_BYTES) throw tooLarge();
  if (!request.body) return "";
  try {
    return new TextDecoder().decode(await getStreamAsArrayBuffer(request.body, { maxBuffer: MAX_BODY_BYTES }));
  } catch (error) {
    throw error instanceof MaxBufferError ? tooLarge() : error;
  }
}

/** No body at all reads as an object with no fields. */
export async function readJsonObject(request: Request): Promise<object> {
  const body = parseJson((await readBody(request)) || "{}");
  if (typeof body !== "object" || body === null || Array.isArray(body)) throw badBody("This must be a JSON object.");
  return body;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badBody(`This is not JSON. ${messageOf(error)}`);
  }
}

function badBody(message: string): WalkonError {
  return new WalkonError("invalid_input", `body: ${message}`, { body: message });
}
