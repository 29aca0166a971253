import type { IncomingHttpHeaders } from "node:http";

/**
 * What a request is for, which tells what a page loses when it is blocked.
 * `code` is a script or the data that a script asked for; `extra` is an image, a font, a beacon or a prefetch.
 */
export type Purpose = "navigation" | "frame" | "socket" | "style" | "code" | "extra";

export type GateRequest = { url: URL; method: string; headers: IncomingHttpHeaders; purpose: Purpose };

const PURPOSE_BY_DESTINATION: Record<string, Purpose> = {
  document: "navigation",
  iframe: "frame",
  frame: "frame",
  embed: "frame",
  object: "frame",
  style: "style",
  image: "extra",
  font: "extra",
  audio: "extra",
  video: "extra",
  track: "extra",
  manifest: "extra",
  report: "extra",
};

export function purposeOf(headers: IncomingHttpHeaders): Purpose {
  if (headers.upgrade) return "socket";
  if (headers["sec-purpose"]?.includes("prefetch")) return "extra";
  const destination = headers["sec-fetch-dest"];
  if (destination === "empty") {
    // A service worker that passes a navigation on keeps its mode and loses its destination.
    if (headers["sec-fetch-mode"] === "navigate") return "navigation";
    return headers["sec-fetch-mode"] === "no-cors" ? "extra" : "code";
  }
  if (destination) return PURPOSE_BY_DESTINATION[destination] ?? "code";
  // Browsers send Sec-Fetch headers to secure origins only.
  if (headers["upgrade-insecure-requests"]) return "navigation";
  if (headers.accept?.startsWith("image/") || headers["content-type"] === "text/ping") return "extra";
  return headers.accept?.startsWith("text/css") ? "style" : "code";
}

/** The browser's own services, such as autofill, which no page asked for. A page cannot set these headers. */
export function isBrowsersOwn({ headers }: GateRequest): boolean {
  return headers["sec-fetch-site"] === "none" && headers["sec-fetch-mode"] === "no-cors" && !headers["sec-purpose"];
}

export function isPage(purpose: Purpose): boolean {
  return purpose === "navigation" || purpose === "frame";
}
