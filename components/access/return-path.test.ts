import fc from "fast-check";
import { expect, test } from "vitest";
import { returnPath } from "./return-path";

test("keeps a path with its query", () => {
  expect(returnPath("/board?status=rejected")).toBe("/board?status=rejected");
});

test.each([
  "https://other.example/a",
  "//other.example/a",
  "/\\other.example/a",
  "/\t/other.example/a",
  "/.//other.example",
  "blob:http://walkon.invalid/a",
  "javascript:alert(1)",
  "http://",
  undefined,
])("goes home in place of %j", (next) => {
  expect(returnPath(next)).toBe("/");
});

test("never leaves the origin", () => {
  const next = fc.string({
    unit: fc.constantFrom("/", "\\", ".", "..", "\t", "@", ":", "%2f", "http:", "other.example"),
  });
  fc.assert(
    fc.property(next, (text) => new URL(returnPath(text), "https://own.example").origin === "https://own.example"),
    { seed: 1, numRuns: 1000 },
  );
});
