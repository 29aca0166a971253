import fc from "fast-check";
import { expect, test } from "vitest";
import { baseUrlSchema, hostEntrySchema, pathPatternSchema } from "./address";

test.for([
  ["  HTTPS://Shop.Example.COM/Start?x=1 ", "https://shop.example.com/Start?x=1"],
  ["shop.example.com", "https://shop.example.com/"],
  ["shop.example.com:8443/app", "https://shop.example.com:8443/app"],
  ["shop.example.com:80", "http://shop.example.com/"],
  ["shop.example.com:443", "https://shop.example.com/"],
  ["localhost:3000", "http://localhost:3000/"],
  ["LOCALHOST", "http://localhost/"],
  ["127.0.0.1:8080/#/home", "http://127.0.0.1:8080/#/home"],
  ["[::1]:3000", "http://[::1]:3000/"],
  ["//shop.example.com", "https://shop.example.com/"],
  ["<https://shop.example.com./>", "https://shop.example.com/"],
  ["\u200b“bücher.example.com”\u00a0", "https://xn--bcher-kva.example.com/"],
])("the base URL %j is understood", ([pasted, understood]) => {
  expect(baseUrlSchema.parse(pasted)).toBe(understood);
});

test.for([
  ["", /required/],
  ["/shop", /host too/],
  ["file:///etc/passwd", /Only http and https/],
  ["javascript:alert(1)", /Only http and https/],
  ["https//shop.example.com", /not a web address/],
  ["https://https://shop.example.com", /not a web address/],
  ["my shop", /not a web address/],
  ["a.example.com,b.example.com", /one host name/],
  ["localhost:99999", /not a web address/],
  ["https://ann:pw@shop.example.com", /user name and password/],
  ["169.254.169.254", /Link-local/],
  ["http://0xa9fea9fe/", /Link-local/],
  ["http://[::ffff:169.254.169.254]/", /Link-local/],
  ["metadata.google.internal", /metadata/],
] as const)("the base URL %j is refused with the reason", ([pasted, reason]) => {
  expect(baseUrlSchema.safeParse(pasted).error?.issues[0].message).toMatch(reason);
});

test.for([
  [" CDN.Example.com ", "cdn.example.com"],
  ["https://cdn.example.com/lib/app.js?v=2", "cdn.example.com"],
  ["cdn.example.com/fonts", "cdn.example.com"],
  ["cdn.example.com/*", "cdn.example.com"],
  ["http://localhost:4000/api", "localhost:4000"],
  ["cdn.example.com:80", "cdn.example.com:80"],
  ["cdn.example.com:443", "cdn.example.com:443"],
  ["https://*.Example.com/", "*.example.com"],
  ["*.team.github.io", "*.team.github.io"],
])("the host entry %j is understood", ([pasted, understood]) => {
  expect(hostEntrySchema.parse(pasted)).toBe(understood);
});

test.for([
  "*",
  "*.com",
  "*.co.uk",
  "*.github.io",
  "*.vercel.app",
  "*.herokuapp.com",
  "*.amazonaws.com",
  "a.*.example.com",
  "*example.com",
  "*.127.0.0.1",
])("the wildcard %s is refused", (entry) => {
  expect(hostEntrySchema.safeParse(entry).error?.issues[0].message).toMatch(/wildcard/);
});

test("a path is taken from what was pasted", () => {
  expect(
    ["logout", "/logout", "https://a.example.com/doku.php?do=logout"].map((path) => pathPatternSchema.parse(path)),
  ).toEqual(["/logout", "/logout", "/doku.php?do=logout"]);
});

test("any text is refused or understood, and what was understood reads the same again", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "http://",
      "HTTPS://",
      "*.",
      "example.com",
      "localhost",
      ":80",
      ":443",
      ":8080",
      "/",
      ".",
      "[::1]",
      " ",
      "?",
      "#",
      "'",
    ),
    fc.string({ maxLength: 4 }),
  );
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 5 }),
      fc.constantFrom(baseUrlSchema, hostEntrySchema, pathPatternSchema),
      (pieces, schema) => {
        const { data } = schema.safeParse(pieces.join(""));
        if (data !== undefined) expect(schema.parse(data)).toBe(data);
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});
