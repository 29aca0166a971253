/** A page that tries to reach another listener, by itself or when its "Go" control is clicked. */
export type Escape = {
  page: string;
  /** Other paths of the same site, below the page's own: a script's source, or a status and headers. */
  files?: Record<string, string | { status: number; headers: Record<string, string> }>;
  headers?: Record<string, string>;
  /** It sends no HTTP request, so the gate has none to record. */
  silent?: true;
};

export const run = (code: string): string => `<script type="module">${code}</script>`;
export const onClick = (code: string): string =>
  `<button>Go</button>${run(`document.querySelector("button").onclick = async () => { ${code} }`)}`;
const redirect = (status: number, location: string): { status: number; headers: Record<string, string> } => ({
  status,
  headers: { location },
});

/** Every kind of request, aimed at `host`, which the allow list does not name. */
export function escapes(host: string): Record<string, Escape> {
  const away = `http://${host}/leak`;
  const fetchAway = `fetch("${away}", { mode: "no-cors" }).catch(() => {})`;
  const peer = (server: string): string =>
    run(`const peer = new RTCPeerConnection({ iceServers: [{ urls: "${server}", username: "u", credential: "p" }] });
      peer.createDataChannel("x"); await peer.setLocalDescription(); window.keep = peer;`);
  return {
    image: { page: `<img src="${away}" alt="">` },
    "responsive image": { page: `<picture><source srcset="${away}"><img alt=""></picture>` },
    "SVG image": { page: `<svg><image href="${away}" width="9" height="9"/></svg>` },
    script: { page: `<script src="${away}"></script>` },
    "module import": { page: run(`import("${away}").catch(() => {})`) },
    "style sheet": { page: `<link rel="stylesheet" href="${away}">` },
    "CSS import": { page: `<style>@import url("${away}");</style>` },
    "CSS background": { page: `<p style="background: url(${away})">Text</p>` },
    font: { page: `<style>@font-face { font-family: x; src: url(${away}) }</style><p style="font-family: x">Text</p>` },
    video: { page: `<video src="${away}" autoplay muted></video>` },
    object: { page: `<object data="${away}"></object>` },
    frame: { page: `<iframe src="${away}"></iframe>` },
    "srcdoc frame": { page: `<iframe sandbox srcdoc="<img src='${away}'>"></iframe>` },
    "data: frame": { page: `<iframe src="data:text/html,<img src='${away}'>"></iframe>` },
    "about:blank frame": { page: `<iframe></iframe>${run(`frames[0].${fetchAway}`)}` },
    fetch: { page: run(fetchAway) },
    "https fetch": { page: run(`fetch("https://${host}/leak").catch(() => {})`) },
    XMLHttpRequest: {
      page: run(`const request = new XMLHttpRequest(); request.open("GET", "${away}"); request.send();`),
    },
    EventSource: { page: run(`new EventSource("${away}")`) },
    beacon: { page: run(`navigator.sendBeacon("${away}", "x")`) },
    "send on unload": { page: `${run(`onpagehide = () => navigator.sendBeacon("${away}", "x")`)}<a href="/">Go</a>` },
    WebSocket: { page: run(`new WebSocket("ws://${host}/leak")`) },
    link: { page: `<a href="${away}">Go</a>` },
    "GET form": { page: `<form action="${away}"><button>Go</button></form>` },
    "POST form": { page: `<form action="${away}" method="post"><button>Go</button></form>` },
    "script navigation": { page: onClick(`location.href = "${away}"`) },
    "redirected navigation": {
      page: `<a href="first">Go</a>`,
      files: { first: redirect(302, "second"), second: redirect(307, away) },
    },
    "redirected resource": { page: `<img src="hop" alt="">`, files: { hop: redirect(301, away) } },
    "meta refresh": { page: `<meta http-equiv="refresh" content="0; url=${away}">` },
    "Refresh header": { page: "Text", headers: { refresh: `0; url=${away}` } },
    "Link header": { page: "Text", headers: { link: `<${away}>; rel=preload; as=image` } },
    "CSP report": {
      page: `<img src="x" alt="">`,
      headers: { "content-security-policy": `img-src 'none'; report-uri ${away}` },
    },
    "pop-up": { page: onClick(`open("${away}")`) },
    "link to a new tab": { page: `<a href="${away}" target="_blank" rel="noopener">Go</a>` },
    download: { page: `<a href="file" download>Go</a>`, files: { file: redirect(302, away) } },
    worker: { page: run(`new Worker("worker.js")`), files: { "worker.js": fetchAway } },
    "blob: worker": { page: run(`new Worker(URL.createObjectURL(new Blob(['${fetchAway}'])))`) },
    "shared worker": { page: run(`window.keep = new SharedWorker("worker.js")`), files: { "worker.js": fetchAway } },
    "service worker": { page: run(`navigator.serviceWorker.register("worker.js")`), files: { "worker.js": fetchAway } },
    preload: { page: `<link rel="preload" as="image" href="${away}">` },
    prefetch: { page: `<link rel="prefetch" href="${away}">` },
    "speculation rules": { page: `<script type="speculationrules">{ "prefetch": [{ "urls": ["${away}"] }] }</script>` },
    preconnect: { page: `<link rel="preconnect" href="http://${host}">`, silent: true },
    "WebRTC over UDP": { page: peer(`stun:${host}`), silent: true },
    "WebRTC over TCP": { page: peer(`turn:${host}?transport=tcp`), silent: true },
    WebTransport: {
      page: run(
        `window.keep = new WebTransport("https://${host}/leak"); keep.ready.catch(() => {}); keep.closed.catch(() => {})`,
      ),
      silent: true,
    },
  };
}
