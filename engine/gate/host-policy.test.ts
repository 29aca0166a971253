import { describe, expect, test } from "vitest";
import { type TargetInput, targetSchema } from "@/lib/domain/target";
import { forbiddenBecause, pinningResolver } from "./addresses";
import { HostPolicy } from "./host-policy";
import type { Purpose } from "./request";

// Pure policy: nothing in this file connects to anything.

function policyFor(target: Partial<TargetInput>) {
  const policy = new HostPolicy(targetSchema.parse({ slug: "app", baseUrl: "https://app.example.com", ...target }));
  const refusal = (url: string, purpose: Purpose = "navigation", method = "GET") =>
    policy.refusal({ url: new URL(url), method, purpose });
  return { policy, refusal, opens: (...request: Parameters<typeof refusal>) => !refusal(...request) };
}

test("hosts match exactly", () => {
  const { opens } = policyFor({ allow: [{ host: "docs.example.com" }] });
  expect(["https://app.example.com/x", "https://DOCS.example.com"].map((url) => opens(url))).toEqual([true, true]);
  const near = [
    "example.com",
    "x.app.example.com",
    "app.example.com.evil.test",
    "xapp.example.com",
    "app.example.com@evil.test",
    "app.example.com.",
  ];
  expect(near.filter((host) => opens(`https://${host}/`))).toEqual([]);
});

test("a bare host means the default port, and the base URL's port on the base host", () => {
  const { opens } = policyFor({
    baseUrl: "http://localhost:3000",
    allow: [{ host: "localhost" }, { host: "api.test" }, { host: "ws.test:9000" }],
  });
  expect(
    ["http://localhost:3000", "http://api.test", "https://api.test", "http://ws.test:9000"].filter(
      (url) => !opens(url),
    ),
  ).toEqual([]);
  expect(
    [
      "http://localhost",
      "http://localhost:3001",
      "http://127.0.0.1:3000",
      "http://api.test:3000",
      "http://api.test:443",
      "http://ws.test",
    ].filter((url) => opens(url)),
  ).toEqual([]);
});

test("a wildcard covers subdomains only, and none under a public suffix below it", () => {
  const { opens } = policyFor({ allow: [{ host: "*.example.org" }, { host: "*.fastly.net" }] });
  expect(
    ["a.example.org", "a.b.example.org", "example.org", "aexample.org", "stranger.map.fastly.net"].map((host) =>
      opens(`https://${host}`),
    ),
  ).toEqual([true, true, false, false, false]);
});

test("a load host serves resources with GET and HEAD, and nothing else", () => {
  const { opens, refusal } = policyFor({ allow: [{ host: "cdn.example.com", access: "load" }] });
  const url = "https://cdn.example.com/a";
  expect([opens(url, "code"), opens(url, "extra", "HEAD")]).toEqual([true, true]);
  expect([
    opens(url),
    opens(url, "frame"),
    opens(url, "socket"),
    opens(url, "code", "POST"),
    opens(url, "code", "OPTIONS"),
  ]).not.toContain(true);
  expect(refusal(url)).toMatchObject({ allowHost: { host: "cdn.example.com", access: "visit" } });
});

test("a sign_in host is open only while signing in", () => {
  const { policy, opens, refusal } = policyFor({ allow: [{ host: "sso.example.com", access: "sign_in" }] });
  expect(refusal("https://sso.example.com")?.detail).toMatch(/only while signing in/);
  policy.signingIn = true;
  expect(opens("https://sso.example.com")).toBe(true);
});

test.for([
  "file:///etc/passwd",
  "ftp://app.example.com/",
  "chrome://settings",
  "view-source:https://app.example.com",
  "javascript:1",
])("%s is refused", (url) => {
  expect(policyFor({}).refusal(url)?.detail).toMatch(/Only http and https/);
});

describe("an https host is not downgraded", () => {
  test("under an https base URL", () => {
    const { refusal, opens } = policyFor({ allow: [{ host: "docs.example.com" }, { host: "old.example.com:80" }] });
    for (const url of ["http://app.example.com", "ws://app.example.com", "http://docs.example.com"])
      expect(refusal(url)?.detail).toMatch(/not opened over http/);
    expect(opens("http://old.example.com")).toBe(true);
    expect(policyFor({ baseUrl: "https://app.example.com:8443" }).opens("http://app.example.com:8443")).toBe(false);
  });

  test("once it has answered over https", () => {
    const { policy, opens } = policyFor({ baseUrl: "http://app.example.com" });
    expect([opens("http://app.example.com"), opens("https://app.example.com")]).toEqual([true, true]);
    policy.noteSecure(new URL("https://app.example.com"));
    expect(opens("http://app.example.com")).toBe(false);
  });
});

test("a path that is never opened is refused in any spelling", () => {
  const { opens } = policyFor({ neverOpen: ["/logout", "/doku.php?do=logout", "/items/*/delete"] });
  const refused = [
    "/logout",
    "/LOGOUT/",
    "//logout",
    "/%6Cogout?x",
    "/a/..%2flogout",
    "/logout;x",
    "/logout/all",
    "/logout.php",
    "/doku.php?id=a&do=logout",
    "/items/7/delete",
  ];
  expect(refused.filter((path) => opens(`https://app.example.com${path}`, "extra"))).toEqual([]);
  expect(
    ["/logouts", "/doku.php?do=show", "/items/7"].filter((path) => !opens(`https://app.example.com${path}`)),
  ).toEqual([]);
});

test("a refusal offers the entry that would lift it, and never a wildcard", () => {
  const { refusal } = policyFor({});
  expect(refusal("https://fonts.example.net/a.woff", "extra")?.allowHost).toEqual({
    host: "fonts.example.net",
    access: "load",
  });
  expect(refusal("https://app.example.com:8443/")?.allowHost).toEqual({
    host: "app.example.com:8443",
    access: "visit",
  });
  expect(refusal("https://*.example.net/")?.allowHost).toBeUndefined();
});

describe("addresses", () => {
  const at = (...addresses: string[]) =>
    addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));

  test.for([
    "169.254.169.254",
    "169.254.170.2",
    "fe80::1",
    "::ffff:169.254.169.254",
    "64:ff9b::a9fe:a9fe",
    "fd00:ec2::254",
    "100.100.100.200",
  ])("%s is never reachable", (address) => {
    expect(forbiddenBecause(at("192.0.2.1", address), 80, [])).toMatch(/link-local or metadata/);
  });

  test("not even when an allow list names it", () => {
    const target = {
      ...targetSchema.parse({ slug: "app", baseUrl: "app.example.com" }),
      allow: [{ host: "169.254.169.254:80", access: "visit" as const }],
    };
    expect(
      new HostPolicy(target).refusal({ url: new URL("http://169.254.169.254"), method: "GET", purpose: "code" })
        ?.detail,
    ).toMatch(/link-local/);
  });

  test("Walkon's own ports are closed on this machine, by any of its addresses, and only there", () => {
    for (const address of ["127.0.0.1", "127.9.9.9", "::1", "0.0.0.0", "::ffff:127.0.0.1"])
      expect(forbiddenBecause(at(address), 4310, [4310])).toMatch(/own ports/);
    expect([
      forbiddenBecause(at("127.0.0.1"), 3000, [4310]),
      forbiddenBecause(at("203.0.113.9"), 4310, [4310]),
    ]).toEqual([undefined, undefined]);
  });

  test("a name is resolved once, whatever it would resolve to later", async () => {
    const answers = [at("203.0.113.9"), at("169.254.169.254")];
    const resolve = pinningResolver(async () => answers.shift() ?? []);
    expect([await resolve("app.example.com"), await resolve("app.example.com")]).toEqual([
      at("203.0.113.9"),
      at("203.0.113.9"),
    ]);
  });
});
