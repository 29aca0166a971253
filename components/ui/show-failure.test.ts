import { expect, test } from "vitest";
import { placeErrors } from "./show-failure";

test("a message goes to its control, to the list that holds its entry, or else to the form", () => {
  const fields = { "allow.1.host": "Bad host.", "neverOpen.2": "Bad path.", secrets: "Admins only.", "": "Try again." };
  expect(placeErrors(fields, ["allow.1.host", "neverOpen"])).toEqual({
    beside: { "allow.1.host": "Bad host.", neverOpen: "Entry 3: Bad path." },
    elsewhere: ["secrets: Admins only.", "Try again."],
  });
});
