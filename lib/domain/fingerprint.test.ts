import { expect, test } from "vitest";
import { fingerprintOf, foldNumbers, routeOf } from "./fingerprint";

test.for([
  ["https://a.example.com/", "/"],
  ["http://localhost:3000/orders/123/?tab=2#top", "/orders/:id"],
  ["https://a.example.com/u/0b7e7c52-6f0c-4a35-9d3b-0c2f7e3f8a11/edit", "/u/:id/edit"],
  ["https://a.example.com/commit/9fceb02d0ae5", "/commit/:id"],
  ["https://a.example.com/customers/cus_N7x2Kp9Qw4Lm1Z", "/customers/:id"],
  ["https://a.example.com/posts/42-hello-world", "/posts/:id"],
  ["https://a.example.com/invoices/INV-2041.pdf", "/invoices/:id.pdf"],
  ["https://a.example.com/people/ann@example.com", "/people/:id"],
  ["https://a.example.com/api/v2/oauth2/accessibility", "/api/v2/oauth2/accessibility"],
  ["https://a.example.com/doku.php?id=start&page=users&do=admin", "/doku.php?do=admin&page=users"],
  ["https://a.example.com/list.php?page=2", "/list.php"],
  ["https://a.example.com/#/orders/7?x=1", "/#/orders/:id"],
])("the route of %s is %s", ([address, route]) => {
  expect(routeOf(address)).toBe(route);
});

test("a fingerprint follows symptom, route and locus", () => {
  const place = { symptom: "error-shown", route: "/cart", locus: `link "${foldNumbers("Cart (3)")}"` } as const;
  expect(fingerprintOf({ ...place, locus: `link "${foldNumbers("CART (1,200)")}"` })).toBe(fingerprintOf(place));
  const others = [{ symptom: "slow" } as const, { route: "/" }, { locus: "page" }].map((change) =>
    fingerprintOf({ ...place, ...change }),
  );
  expect(new Set([fingerprintOf(place), ...others]).size).toBe(4);
});
