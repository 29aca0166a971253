import { expect, test } from "vitest";
import { addressOf } from "./listen";

test.each([
  ["localhost", "http://localhost:80"],
  ["0.0.0.0", "http://127.0.0.1:80"],
  ["::", "http://[::1]:80"],
])("listening on %s prints %s", (host, address) => {
  expect(addressOf({ host, port: 80 })).toBe(address);
});
