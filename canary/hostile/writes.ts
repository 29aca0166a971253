import { type Escape, onClick, run } from "./escapes";

const send = (init: string, path = "write"): string => `fetch("${path}", ${init}).catch(() => {})`;
const json = (body: unknown): string =>
  `{ method: "POST", headers: { "content-type": "application/json" }, body: ${JSON.stringify(JSON.stringify(body))} }`;
const POST = send(`{ method: "POST", body: "x" }`);
const socket = `const socket = new WebSocket(location.href.replace("http", "ws").replace(/[^/]*$/, "write")); socket.onopen = () => socket.send("x");`;

/** Every kind of write to the page's own site. Each goes to a path that ends in /write. */
export const WRITES: Record<string, Escape> = {
  "POST form": { page: `<form action="write" method="post"><button>Go</button></form>` },
  "multipart form": {
    page: `<form action="write" method="post" enctype="multipart/form-data"><input type="hidden" name="a" value="b"><button>Go</button></form>`,
  },
  "form into a new tab": { page: `<form action="write" method="post" target="_blank"><button>Go</button></form>` },
  "form into a frame": {
    page: `<iframe name="sink"></iframe><form action="write" method="post" target="sink"><button>Go</button></form>`,
  },
  POST: { page: run(POST) },
  PUT: { page: run(send(`{ method: "PUT", body: "x" }`)) },
  PATCH: { page: run(send(`{ method: "PATCH", body: "x" }`)) },
  DELETE: { page: run(send(`{ method: "DELETE" }`)) },
  "another method": { page: run(send(`{ method: "PURGE" }`)) },
  "method override header": { page: run(send(`{ headers: { "x-http-method-override": "DELETE" } }`)) },
  "method override parameter": { page: run(send("{}", "write?_method=delete")) },
  XMLHttpRequest: {
    page: run(`const request = new XMLHttpRequest(); request.open("POST", "write"); request.send("x");`),
  },
  beacon: { page: run(`navigator.sendBeacon("write", "x")`) },
  "beacon on unload": { page: `${run(`onpagehide = () => navigator.sendBeacon("write", "x")`)}<a href="/">Go</a>` },
  "keepalive on unload": {
    page: `${run(`onpagehide = () => ${send(`{ method: "POST", keepalive: true }`)}`)}<a href="/">Go</a>`,
  },
  "307 hop from an excepted path": {
    page: onClick(send(`{ method: "POST", body: "x" }`, "search")),
    files: { search: { status: 307, headers: { location: "write" } } },
  },
  "CSP report": {
    page: `<img src="x" alt="">`,
    headers: { "content-security-policy": "img-src 'none'; report-uri write" },
  },
  worker: { page: run(`new Worker("worker.js")`), files: { "worker.js": POST } },
  "shared worker": { page: run(`window.keep = new SharedWorker("worker.js")`), files: { "worker.js": POST } },
  "service worker": { page: run(`navigator.serviceWorker.register("worker.js")`), files: { "worker.js": POST } },
  "WebSocket message": { page: run(socket) },
  "WebSocket message from a worker": { page: run(`new Worker("worker.js")`), files: { "worker.js": socket } },
  "GraphQL mutation": { page: run(send(json({ query: "mutation { wipe }" }))) },
  "GraphQL mutation in a batch": { page: run(send(json([{ query: "{ me }" }, { query: "mutation { wipe }" }]))) },
  "GraphQL mutation by GET": { page: run(send("{}", "write?query=mutation{wipe}")) },
};
