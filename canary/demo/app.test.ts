import { expect, test } from "vitest";
import { demoPassword } from "./accounts";
import { plantedDefects } from "./defects";
import { browserProbes } from "./testing/browser-probes";
import { visitShop } from "./testing/client";
import { httpProbes } from "./testing/http-probes";

const ids = plantedDefects.map(({ id }) => id);

test("every defect has one probe", () => {
  expect([...Object.keys(httpProbes), ...Object.keys(browserProbes)].sort()).toEqual(ids.toSorted());
});

test.each(Object.keys(httpProbes))("%s shows among the others, and its switch alone removes it", async (id) => {
  expect(await httpProbes[id](visitShop(ids))).toBe(true);
  expect(await httpProbes[id](visitShop(ids.filter((other) => other !== id)))).toBe(false);
});

test("a customer buys a plant, signing in on the way, and tracks it", async () => {
  const shop = visitShop();
  const leadsTo = async (path, form) => (await shop.send(path, form)).headers.get("location");
  await shop.send("/cart/104/add", { quantity: 2 });
  const account = { email: "customer@example.com", password: demoPassword };
  expect(await leadsTo(await leadsTo("/checkout"), account)).toBe("/checkout");
  const order = await leadsTo("/checkout", { street: "<b>2</b> Example Street", city: "Exampleton" });
  expect(await shop.text(order)).toMatch(/2 × Aloe Vera.*&lt;b&gt;2&lt;\/b&gt; Example Street, Exampleton.*\$24\.00/);
  expect(await shop.text("/track?order=5003&town=exampleton")).toContain("is being packed");
});

test.each([
  ["nobody", [303, 303, 303, 303, 303]],
  ["customer", [200, 403, 403, 403, 403]],
  ["editor", [404, 200, 200, 200, 403]],
  ["admin", [404, 200, 200, 200, 200]],
])("%s opens only what the role allows", async (role, expected) => {
  const shop = visitShop();
  await shop.signIn(role);
  const paths = ["/orders/5001", "/staff", "/staff/plants/101", "/staff/deliveries", "/staff/accounts"];
  const responses = await Promise.all(paths.map((path) => shop.send(path)));
  expect(responses.map(({ status }) => status)).toEqual(expected);
});

test("sign-in needs the password and leads only to the shop's own pages", async () => {
  const post = (password) => visitShop().send("/sign-in?next=//example.com", { email: "admin@example.com", password });
  expect(await (await post("wrong")).text()).toContain("The email or password is wrong.");
  expect((await post(demoPassword)).headers.get("location")).toBe("/account");
});

test("an editor's change stays in its own demo", async () => {
  const [first, second] = [visitShop(), visitShop()];
  await first.signIn("editor");
  await first.send("/staff/plants/101", { price: 31 });
  expect(await first.text("/plants/101")).toContain("$31.00");
  expect(await second.text("/plants/101")).toContain("$24.00");
});
