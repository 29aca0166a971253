import { expect, test } from "vitest";
import { formatCost, runTitle } from "./run-wording";

test("an unknown or tiny cost never shows as zero", () => {
  expect([null, 0, 0.004, 1.5].map(formatCost)).toEqual(["Unknown", "$0.00", "Under $0.01", "$1.50"]);
});

test("only a run that played a persona goes by its name", () => {
  const played = { persona: "shopper", scenario: "checkout" };
  expect(runTitle({ ...played, driver: "model" })).toBe("shopper · checkout");
  expect(runTitle({ ...played, driver: "explorer" })).not.toContain("shopper");
});
