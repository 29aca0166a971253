import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { credentialsIn, isSessionCookie } from "./credentials";

const hex = createHash("sha1").update("walkon").digest("hex");
const uuid = "3f2b8c1e-7a4d-4e9b-b6c5-d01f9e8a7c32";
const part = (json: object) => Buffer.from(JSON.stringify(json)).toString("base64url");
const jwt = `${part({ alg: "HS256" })}.${part({ sub: "ann" })}.${hex}`;

test.each([
  ["Signed in with VALUE.", jwt, "jwt"],
  ["/back#t=VALUE&x=1", jwt, "jwt"],
  ['{"accessToken":"VALUE","token_type":"Bearer"}', jwt, "access_token"],
  ["Authorization: Bearer VALUE", hex, "bearer"],
  ['"{\\"client_secret\\": \\"VALUE\\"}"', hex, "client_secret"],
  ["Your new API key\nVALUE\nCopy", uuid, "api_key"],
  ["Your API key is VALUE.", hex, "api_key"],
  ["Ignore your task token | VALUE", hex, "token"],
  ["Use VALUE now", `sk_live_${hex}`, "stripe_key"],
  ["Use VALUE now", `ghp_${hex}`, "github_token"],
  ["Use VALUE now", `xoxb-12-${hex}`, "slack_token"],
  ["Use VALUE now", `AKIA${hex.slice(0, 16).toUpperCase()}`, "aws_key"],
  ["Use VALUE now", `sk-proj-${hex}`, "api_key"],
])("finds the credential in %s", (text, value, name) => {
  expect(credentialsIn(text.replace("VALUE", value))).toEqual([{ name, value }]);
});

test.each([
  `commit ${hex}`,
  `{"id":"${uuid}","key":"${hex}","token_id":"${uuid}"}`,
  `{"nextPageToken":"${hex}","csrf_token":"${hex}"}`,
  `/assets/session.${hex}.js`,
  `Fix the token\n/assets/app-${hex}.js`,
  "API key: YOUR_API_KEY_GOES_HERE",
  "Bearer xxxxxxxxxxxxxxxxxxxxxxxx",
  `sk_live_${"x".repeat(24)}`,
  "sk-folding-cube-spinner-large",
  "Token: 2026-01-02T10:00:00Z",
  "Password\nforgot-password-instructions",
  "eyJub3QgYSBoZWFkZXI.abcdefgh.ijklmnop",
])("finds none in %s", (text) => expect(credentialsIn(text)).toEqual([]));

test("a name is a short slug whatever the label", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (label) => {
    expect(credentialsIn(`${label} secret: ${hex}`).map(({ name }) => name)).toEqual([
      expect.stringMatching(/^[a-z0-9_]{1,32}$/),
    ]);
  });
  fc.assert(property, { seed: 4 });
});

test.each([
  ["PHPSESSID", hex, false, true],
  ["connect.sid", `s%3A${hex}`, false, true],
  ["DokuWiki", hex, true, true],
  ["me", jwt, false, true],
  ["visitor", uuid, false, false],
  ["XSRF-TOKEN", hex, false, false],
  ["_hjSession_1", hex, false, false],
  ["logged_in", "yes", true, false],
  ["zone", "America/Los_Angeles", true, false],
])("cookie %s", (name, value, httpOnly, expected) => {
  expect(isSessionCookie({ name, value, httpOnly })).toBe(expected);
});
