import { describe, expect, test } from "vitest";
import { type TargetInput, targetSchema } from "@/lib/domain/target";
import { messageRefusal, writeRefusal } from "./write-policy";

const JSON_TYPE = { "content-type": "application/json" };
const FORM_TYPE = { "content-type": "application/x-www-form-urlencoded" };

function readOnly(writeExceptions: TargetInput["writeExceptions"] = []) {
  const target = targetSchema.parse({ slug: "app", baseUrl: "https://app.example.com", writeExceptions });
  const refusal = (method: string, path: string, body = "", headers = {}) =>
    writeRefusal({ url: new URL(path, target.baseUrl), method, headers, purpose: "code" }, Buffer.from(body), target);
  return { target, refusal, passes: async (...request: Parameters<typeof refusal>) => !(await refusal(...request)) };
}

test("reads pass, and a blocked write says how to allow it", async () => {
  const { passes, refusal } = readOnly();
  for (const method of ["GET", "HEAD", "OPTIONS"]) expect(await passes(method, "/a?query=mutation testing")).toBe(true);
  expect(await refusal("PUT", "/a/1?x")).toMatchObject({
    kind: "write_blocked",
    allowWrite: { kind: "request", method: "PUT", path: "/a/1" },
  });
  expect((await refusal("POST", "/", "", { "next-action": "7f3a" }))?.allowWrite).toEqual({
    kind: "server_action",
    id: "7f3a",
  });
  expect((await refusal("POST", "https://api.example.com/a"))?.allowWrite).toMatchObject({
    host: "api.example.com:443",
  });
  expect((await refusal("POST", "/a/*"))?.allowWrite).toBeUndefined();
});

describe("GraphQL", () => {
  test.for([
    '{"query":"{ me { name } }"}',
    '{"query":"query A($q: String) { search(q: $q) { ...F } } fragment F on T { mutation }","variables":{"q":"a mutation"},"operationName":"A"}',
    '[{"query":"{ a }"},{"query":"{ b }"}]',
  ])("the queries in %s pass", async (body) => {
    expect(await readOnly().passes("POST", "/graphql", body, JSON_TYPE)).toBe(true);
  });

  test.for([
    '{"query":"shoes"}',
    '{"query":"{ a }","delete":true}',
    '{"query":"subscription { a }"}',
    '{"query":"fragment F on T { a }"}',
    "[]",
  ])("%s is no query", async (body) => {
    expect(await readOnly().passes("POST", "/graphql", body, JSON_TYPE)).toBe(false);
  });

  const multipart =
    '--b\r\nContent-Disposition: form-data; name="operations"\r\n\r\n{"query":"mutation { a }"}\r\n--b--\r\n';
  test.for([
    ['{"query":"mutation { a }"}', JSON_TYPE],
    ['{"query":"query A { a } mutation B { b }","operationName":"A"}', JSON_TYPE],
    ['{"query":"\\u006dutation { a }"}', JSON_TYPE],
    ['{"query":"mutation { a }","query":"{ a }"}', JSON_TYPE],
    ['\ufeff{"query":"mutation { a }"}', JSON_TYPE],
    ['{"query":"mutation { a }",}', JSON_TYPE],
    ['{"query":"# c\\nmutation { a(b: 01) }"}', JSON_TYPE],
    ['{"extensions":{"persistedQuery":{"sha256Hash":"ab"}}}', JSON_TYPE],
    ['{"id":"abc","variables":{}}', JSON_TYPE],
    ["mutation { a }", { "content-type": "application/graphql" }],
    ["query=mutation+%7B+a+%7D", FORM_TYPE],
    [multipart, { "content-type": "multipart/form-data; boundary=b" }],
    ["packed", { ...JSON_TYPE, "content-encoding": "gzip" }],
  ] as const)("no exception admits %j", async ([body, headers]) => {
    const { passes } = readOnly([{ kind: "request", path: "/graphql" }]);
    expect(await passes("POST", "/graphql", "{}", JSON_TYPE)).toBe(true);
    expect(await passes("POST", "/graphql", body, headers)).toBe(false);
  });
});

test("a request exception admits its own method, path and host alone", async () => {
  const { passes, target } = readOnly([
    { kind: "request", path: "/search" },
    { kind: "request", path: "/t/*" },
    { kind: "request", path: "/ajax?call=find" },
  ]);
  for (const path of ["/search", "/search/?q=1", "/t/refresh", "/ajax?call=find"])
    expect(await passes("POST", path)).toBe(true);
  for (const path of [
    "/search/save",
    "/t/..%2fadmin",
    "/t/..;/admin",
    "/ajax?call=find&call=drop",
    "/ajax",
    "https://other.example.com/search",
  ])
    expect(await passes("POST", path)).toBe(false);
  expect(await passes("DELETE", "/search")).toBe(false);
  expect(await passes("POST", "/search", "_method=delete", FORM_TYPE)).toBe(false);
  expect(await passes("POST", "/search", '{"_method":"delete"}', JSON_TYPE)).toBe(false);
  expect(await passes("DELETE", "/search", "", { "x-http-method-override": "POST" })).toBe(false);
  expect(await passes("POST", "/search", "", { "next-action": "7f3a" })).toBe(false);
  const tooLong = await writeRefusal(
    { url: new URL("https://app.example.com/search"), method: "POST", headers: {}, purpose: "code" },
    undefined,
    target,
  );
  expect(tooLong?.detail).toMatch(/could not be inspected/);
});

test("a server action exception admits that action alone", async () => {
  const { passes } = readOnly([{ kind: "server_action", id: "7f3a" }]);
  expect(
    await Promise.all(
      [{ "next-action": "7f3a" }, { "next-action": "7f3b" }, {}].map((headers) =>
        passes("POST", "/any", "[]", headers),
      ),
    ),
  ).toEqual([true, false, false]);
});

test("a socket exception admits messages on that path, but no mutation", () => {
  const { target } = readOnly([{ kind: "socket", path: "/live" }]);
  const refusal = (path: string, message: string) =>
    messageRefusal(new URL(path, target.baseUrl), Buffer.from(message), target);
  expect(refusal("/live", '{"type":"subscribe","payload":{"query":"subscription { a }"}}')).toBeUndefined();
  expect(refusal("/live", '{"type":"subscribe","payload":{"query":"mutation { a }"}}')?.detail).toMatch(/mutation/);
  expect(refusal("/live", '42["gql",{"query":"mutation { a }"}]')?.detail).toMatch(/mutation/);
  expect(refusal("/live", JSON.stringify({ data: JSON.stringify({ query: "mutation { a }" }) }))?.detail).toMatch(
    /mutation/,
  );
  expect(refusal("/live", '{"payload":{"operationId":"c/ab","variables":{}}}')?.detail).toMatch(
    /could not be inspected/,
  );
  expect(refusal("/chat", "hi")?.allowWrite).toEqual({ kind: "socket", path: "/chat" });
});
