import { expect, test } from "vitest";
import { targetSchema } from "@/lib/domain/target";
import { NEW_TARGET, toTargetInput, toTargetValues } from "./target-values";

const required = { slug: "shop", baseUrl: "https://shop.example/" };

test("a new form has the schema's defaults", () => {
  expect(targetSchema.parse(toTargetInput({ ...NEW_TARGET, ...required }))).toEqual(targetSchema.parse(required));
});

test("a target passes through the form unchanged, secrets and sign-in included", () => {
  const target = targetSchema.parse({
    ...required,
    allow: [{ host: "cdn.shop.example", access: "load" }],
    writeExceptions: [
      { kind: "request", method: "PUT", path: "/search" },
      { kind: "socket", path: "/live", host: "ws.shop.example" },
      { kind: "server_action", id: "7f3a" },
    ],
    neverOpen: ["/sign-out", "/admin/*"],
    personalData: { hide: false, patterns: ["C-\\d+"], selectors: [".name, .address"] },
    secrets: ["TILL_CODE", "door_code"],
    secretHosts: ["api.shop.example"],
    sendScreenshots: true,
    signIn: {
      page: "/login",
      accounts: [
        { role: "viewer", storageState: "viewer.json" },
        { role: "editor", username: "ed", password: "{env:EDITOR_PASSWORD}", totp: "{env:EDITOR_TOTP}" },
      ],
      selectors: { submit: "#go" },
      successText: "Sign out",
      basicAuth: { username: "preview", password: "{env:PREVIEW}" },
      headers: [{ name: "x-bypass", value: "{env:BYPASS}" }],
    },
    notes: "Prices are made up.",
  });
  expect(targetSchema.parse(toTargetInput(toTargetValues(target)))).toEqual(target);
});
