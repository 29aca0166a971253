import { expect, test } from "vitest";
import { targetSchema } from "@/lib/domain/target";
import { NEW_TARGET, toTargetInput, toTargetValues } from "./target-values";

const required = { slug: "shop", baseUrl: "https://shop.example/" };

test("a new form has the schema's defaults", () => {
  expect(targetSchema.parse(toTargetInput({ ...NEW_TARGET, ...required }))).toEqual(targetSchema.parse(required));
});

test("a target passes through the form unchanged, secrets included", () => {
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
    secrets: ["TILL_CODE"],
    notes: "Prices are made up.",
  });
  expect(targetSchema.parse(toTargetInput(toTargetValues(target)))).toEqual(target);
});
