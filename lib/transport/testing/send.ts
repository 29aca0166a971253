import * as fallback from "@/app/api/v1/[[...path]]/route";

export const TOKEN = "an-admin-token-of-thirty-two-characters";

const routes = Object.entries(import.meta.glob("/app/api/{health,v1}/**/route.ts", { eager: true }))
  .filter(([, handlers]) => handlers !== fallback)
  .map(([file, handlers]) => ({
    handlers,
    pattern: new RegExp(`^${file.replace(/^\/app|\/route\.ts$/g, "").replace(/\[(\w+)\]/g, "(?<$1>[^/]+)")}$`),
  }));

/** Hands a request such as `GET /v1/targets` to the file in app/api that Next.js would pick. */
export async function send(line: string, sent?: unknown, headers: HeadersInit = { authorization: `Bearer ${TOKEN}` }) {
  const [method, path] = line.split(" ");
  const url = new URL(`http://localhost/api${path}`);
  const body = typeof sent === "string" || sent instanceof ReadableStream ? sent : JSON.stringify(sent);
  const route = routes.find(({ pattern }) => pattern.test(url.pathname));
  const segments = Object.entries(route?.pattern.exec(url.pathname).groups ?? {});
  const params = Object.fromEntries(segments.map(([name, value]) => [name, decodeURIComponent(value)]));
  const request = new Request(url, { method, headers, body, duplex: "half" });
  const response = await (route?.handlers ?? fallback)[method](request, { params: Promise.resolve(params) });
  const isJson = response.headers.get("content-type") === "application/json";
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    body: await (isJson ? response.json() : response.text()),
  };
}
