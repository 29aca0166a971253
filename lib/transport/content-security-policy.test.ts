import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentSecurityPolicy } from "./content-security-policy";

test("the policy admits the style sheet of the installed sonner", () => {
  const source = readFileSync("node_modules/sonner/dist/index.mjs", "utf8");
  const css = JSON.parse(/^__insertCSS\((".*")\)/m.exec(source)[1]);
  expect(contentSecurityPolicy("nonce")).toContain(`'sha256-${createHash("sha256").update(css).digest("base64")}'`);
});
