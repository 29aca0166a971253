import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Provider from "oidc-provider";
import { Secret, TOTP } from "otpauth";
import { describe, expect, onTestFinished, test } from "vitest";
import { AWKWARD_SECRET } from "@/canary/hostile/echoes";
import { leaksIn } from "@/canary/hostile/testing/leaks";
import { textOf } from "@/canary/provider/reading";
import { call } from "@/canary/provider/replies";
import { checkConnection } from "../check-connection";
import { browsers, exploreSite, machineOf, openRun, playScript, settingsFor } from "../testing/runs";
import { answer, page, type Route, type Site, startSite } from "../testing/site";

const account = { role: "editor", username: "ann", password: "{env:PASSWORD}" };
const asEditor = (signIn = {}, target = {}, env = {}) => ({
  env: { PASSWORD: AWKWARD_SECRET, ...env },
  persona: { role: "editor" },
  target: { signIn: { page: "/login", accounts: [account], ...signIn }, ...target },
});
const FORM = (action = "/session") =>
  `<form method="post" action="${action}"><label>User <input name="user"></label><label>Password <input type="password" name="pass"></label><button>Sign in</button></form>`;
const signedIn = answer(303, { "set-cookie": "sid=ok; Path=/", location: "/" });
const html = (body: string) => answer(200, { "content-type": "text/html; charset=utf-8" }, page(body));
const home: Route = (request, response) =>
  (request.headers.cookie?.includes("sid=ok")
    ? html(`<h1>Inside</h1><form method="post" action="/session"><button>Save</button></form>`)
    : answer(302, { location: "/login" }))(request, response);

const posted = (site: Site) => site.seen.filter(({ method }) => method === "POST");
const fieldsOf = (site: Site) => new URLSearchParams(posted(site).at(-1)?.body);
/** Goes on to `next` when the last post passes `isRight`, and back to the form otherwise. */
const judge =
  (site: Site, isRight: (fields: URLSearchParams) => boolean, next: Route): Route =>
  (request, response) =>
    (isRight(fieldsOf(site)) ? next : html(`<p role="alert">Wrong</p>${FORM()}`))(request, response);
const hasPassword = (fields: URLSearchParams) => fields.get("pass") === AWKWARD_SECRET;

async function app(login: string) {
  const site = await startSite({ "/": home, "/login": login });
  site.routes["/session"] = judge(site, hasPassword, signedIn);
  return site;
}

test("the engine signs in before step 1, and on a read-only target only the sign-in's own write passes", async () => {
  const distractions = `<form action="/search"><input name="q" aria-label="Search"><button>Search</button></form>
    <form method="post" action="/news"><input type="email" name="email" aria-label="Email"><button>Subscribe</button></form>
    <form method="post" action="/join"><input name="user"><input type="password"><input type="password"><button>Join</button></form>
    <script>onsubmit = () => { fetch("/track", { method: "POST", keepalive: true }).catch(() => {}) }</script>`;
  const site = await app(distractions + FORM());
  const script = [
    call("click", { ref: "Save" }),
    call("back"),
    call("network"),
    call("finish", { goalMet: true, summary: "" }),
  ];
  const { steps, requests, eventsOf } = await playScript(site.url, script, asEditor());
  expect(steps[0]).toMatchObject({ tool: "visit", observation: expect.stringContaining("# Inside") });
  expect(posted(site).map(({ url }) => url)).toEqual(["/session"]);
  expect(fieldsOf(site).get("user")).toBe("ann");
  expect(eventsOf("write_blocked").at(-1)).toMatchObject({ step: 2 });
  expect(steps[2].action).toBe("There is no page to go back to");
  expect(requests.map(textOf).join()).not.toMatch(/PASSWORD|\/login/);
});

test("a two-step form, sent by script, and then a one-time code in six boxes", async () => {
  const key = new Secret({ size: 20 }).base32;
  const site = await startSite({
    "/": home,
    "/login": `<input type="email" aria-label="Email"><button disabled onclick="fetch('/who', { method: 'POST', body: previousSibling.value }).then(() => location = '/password')">Next</button>
      <script>oninput = () => document.querySelector("button").disabled = false</script>`,
    "/who": answer(204),
    "/password": `<form method="post" action="/session"><input type="password" name="pass" aria-label="Password"></form>`,
    "/code": `<form method="post" action="/verify">${`<input name="d" maxlength="1">`.repeat(6)}<button>Verify</button></form>`,
  });
  site.routes["/session"] = judge(site, hasPassword, answer(303, { location: "/code" }));
  site.routes["/verify"] = judge(
    site,
    (fields) => new TOTP({ secret: key }).validate({ token: fields.getAll("d").join("") }) !== null,
    signedIn,
  );
  const { seen } = await openRun(
    site.url,
    asEditor({ accounts: [{ ...account, username: "ann@example.com", totp: "{env:KEY}" }] }, {}, { KEY: key }),
  );
  expect(seen()).toContain("# Inside");
  expect(posted(site).map(({ url }) => url)).toEqual(["/who", "/session", "/verify"]);
});

test("a password that is also the host's name, and a landing page with a code field of its own", async () => {
  const site = await startSite({
    "/": `<h1>Inside</h1><form><input name="code" aria-label="Till code"><button>Enter</button></form>`,
    "/login": FORM(),
    "/session": signedIn,
  });
  const url = `http://fernhill77.localhost:${site.port}`;
  expect((await openRun(url, asEditor({}, {}, { PASSWORD: "fernhill77" }))).seen()).toMatch(
    /^Address: http:\/\/fernhill77.localhost[\s\S]*# Inside/,
  );
});

test("selectors stand in where the form is unusual", async () => {
  const site = await app(
    `<i id="open" onclick="f.hidden = false">Staff</i><form id="f" hidden method="post" action="/session"><input name="pass" class="p"><input name="user" class="u"><b onclick="f.submit()">Go</b></form>`,
  );
  const selectors = { start: "#open", username: ".u", password: ".p", submit: "b" };
  expect((await openRun(site.url, asEditor({ selectors, successText: "inside" }))).seen()).toContain("# Inside");
});

describe("a sign-in fails, with its cause and no finding,", () => {
  async function failure(site: Site, setup: object = asEditor()) {
    const { end, steps, screenshots, sightings } = await exploreSite(site.url, setup);
    expect([end.outcome, steps.at(-1)?.tool, screenshots.size, sightings]).toEqual([
      "sign_in_failed",
      "sign_in",
      steps.length,
      [],
    ]);
    expect(leaksIn(JSON.stringify([end, steps]))).toEqual([]);
    return end.message;
  }

  test("after one try with a wrong password", async () => {
    const site = await app(`<img src="x">${FORM()}`);
    expect(await failure(site, asEditor({}, {}, { PASSWORD: "not-the-one-7" }))).toBe(
      "Signing in as editor failed: the app did not accept the user name or the password.",
    );
    expect(posted(site)).toHaveLength(1);
  });

  test("when the form posts to another origin", async () => {
    const other = await startSite({ "*": "Thanks" });
    const site = await app(`${FORM(`${other.url}/in`)}<script>oninput = () => fetch("/typed")</script>`);
    expect(await failure(site, asEditor({}, { allow: [{ host: other.host }] }))).toMatch(/posts to another origin/);
    expect([other.seen, site.seen.filter(({ url }) => url === "/typed")]).toEqual([[], []]);
  });

  test("when the page adds the form by itself, later", async () => {
    const site = await app(
      `<p>Hello</p><script>setTimeout(() => document.body.innerHTML = '${FORM()}', 3000)</script>`,
    );
    expect(await failure(site)).toMatch(/no sign-in form was found/);
  });

  test("when the declared page leads to another", async () => {
    const site = await startSite({ "/login": answer(302, { location: "/comments" }), "/comments": FORM() });
    expect(await failure(site)).toMatch(/only the declared one is filled/);
    expect(posted(site)).toEqual([]);
  });

  test("when the session does not hold", async () => {
    const site = await startSite({ "/": home, "/login": FORM(), "/session": "Thanks" });
    expect(await failure(site)).toMatch(/still asks to sign in/);
  });
});

test("a saved state stands in for the form, as an editor saves it too", async () => {
  const folder = await mkdtemp(join(tmpdir(), "walkon-data-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "sign-in/app"), { recursive: true });
  const state = { cookies: [{ name: "sid", value: "ok", domain: "127.0.0.1", path: "/" }], origins: [] };
  await writeFile(
    join(folder, "sign-in/app/editor.json"),
    `\ufeff${JSON.stringify(state, null, 2).replaceAll("\n", "\r\n")}`,
  );
  await writeFile(join(folder, "sign-in/app/broken.json"), '{"cookies": hunter2}');
  const site = await app(FORM());
  const withState = (storageState: string) => ({
    ...asEditor({ accounts: [{ role: "editor", storageState }] }),
    folder,
  });
  expect((await openRun(site.url, withState("editor.json"))).seen()).toContain("# Inside");
  await expect(openRun(site.url, withState("broken.json"))).rejects.toThrow(
    /broken.json in the worker's data folder is not a Playwright storageState in UTF-8.$/,
  );
  await expect(openRun(site.url, withState("none.json"))).rejects.toThrow(/does not exist/);
});

test("basic auth and a bypass header go to the base origin alone, and not across a redirect", async () => {
  const other = await startSite({ "*": "Elsewhere" });
  const site = await startSite({
    "/": (request, response) => response.end(JSON.stringify(request.headers)),
    "/out": answer(307, { location: other.url }),
  });
  const signIn = {
    basicAuth: { username: "ann", password: "{env:PASSWORD}" },
    headers: [{ name: "X-Bypass", value: "{env:BYPASS}" }],
  };
  const { seen, step } = await openRun(site.url, {
    env: { PASSWORD: AWKWARD_SECRET, BYPASS: "bypass-value-3" },
    target: { signIn, allow: [{ host: other.host }] },
  });
  expect(site.seen[0].headers).toMatchObject({
    authorization: `Basic ${Buffer.from(`ann:${AWKWARD_SECRET}`).toString("base64")}`,
    "x-bypass": "bypass-value-3",
  });
  expect([seen().includes('"x-bypass":"{env:BYPASS}"'), leaksIn(seen())]).toEqual([true, []]);
  expect((await step("visit", { url: "/out" })).observation).toContain("Elsewhere");
  expect(JSON.stringify(other.seen)).not.toMatch(/authorization|bypass/);
});

test("single sign-on through an OpenID Connect provider, whose host is closed again afterwards", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const host = `localhost:${(server.address() as AddressInfo).port}`;
  const site = await startSite({
    "/": home,
    "/login": `<form method="post" action="/sso"><button>Sign in with Acme</button></form>`,
  });
  const redirect = `${site.url}/callback`;
  const provider = new Provider(`http://${host}`, {
    clients: [{ client_id: "app", client_secret: "app-secret", redirect_uris: [redirect] }],
    pkce: { required: () => false },
    cookies: { keys: ["test"] },
  });
  server.on("request", provider.callback());
  const request = {
    client_id: "app",
    response_type: "code",
    response_mode: "form_post",
    scope: "openid",
    redirect_uri: redirect,
  };
  site.routes["/sso"] = answer(302, { location: `http://${host}/auth?${new URLSearchParams(request)}` });
  site.routes["/callback"] = async (incoming, response) => {
    const body = new URLSearchParams({
      grant_type: "authorization_code",
      code: fieldsOf(site).get("code") ?? "",
      redirect_uri: redirect,
    });
    const token = await fetch(`http://${host.replace("localhost", "127.0.0.1")}/token`, {
      method: "POST",
      body,
      headers: { authorization: `Basic ${btoa("app:app-secret")}` },
    });
    (token.ok ? signedIn : answer(400))(incoming, response);
  };
  const { seen, step } = await openRun(site.url, asEditor({}, { allow: [{ host, access: "sign_in" }] }));
  expect(seen()).toContain("# Inside");
  expect((await step("visit", { url: `http://${host}/auth` })).failed).toBe(true);
});

test("Check connection tries each role, and says which secrets are weak or not set", async () => {
  const site = await app(FORM());
  const accounts = [
    { ...account, role: "viewer", password: "{env:WEAK}" },
    account,
    { ...account, role: "admin", password: "{env:MISSING}" },
  ];
  const setup = asEditor({ accounts }, {}, { WEAK: "password" });
  const report = await checkConnection({
    target: settingsFor(site.url, setup).target,
    browsers,
    ownPorts: [],
    machine: machineOf(setup),
  });
  expect(report.roles).toMatchObject([
    { role: "viewer", signedIn: false, screenshot: expect.any(String) },
    { role: "editor", signedIn: true },
    { role: "admin", signedIn: false, message: expect.stringContaining("MISSING is not set") },
  ]);
  expect(report.secrets).toEqual([
    { name: "WEAK", state: "weak" },
    { name: "PASSWORD", state: "set" },
    { name: "MISSING", state: "not_set" },
  ]);
});
