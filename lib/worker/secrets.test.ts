import { escapeUTF8 } from "entities";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { AWKWARD_SECRET, echoPage } from "@/canary/hostile/echoes";
import { leaksIn } from "@/canary/hostile/testing/leaks";
import { call, say } from "@/canary/provider/replies";
import { startProvider } from "@/canary/provider/start-provider";
import { ImageReader } from "@/engine/ocr/image-reader";
import { answer, page, startSite } from "@/engine/testing/site";
import { startWalkon } from "@/lib/cli/testing/start-walkon";

const TOKEN = "an-admin-token-of-thirty-two-characters";
const FORM = `<form method="post"><input name="user" aria-label="User"><input type="password" name="pass" aria-label="Password"><button>Sign in</button></form>`;

/** An app that echoes the password in every way once it is right, and in its error message when it is wrong. */
async function indiscreetApp() {
  const site = await startSite({
    "/": echoPage(AWKWARD_SECRET),
    "/api": answer(500, { "content-type": "application/json" }, JSON.stringify([AWKWARD_SECRET])),
  });
  site.routes["/login"] = (request, response) => {
    const fields = new URLSearchParams(site.seen.at(-1)?.body);
    if (fields.get("user") === "ann") return answer(303, { location: "/" })(request, response);
    const complaint =
      request.method === "POST" ? `<h1>Echoes: wrong password ${escapeUTF8(fields.get("pass") ?? "")}</h1>` : "";
    return answer(200, { "content-type": "text/html" }, page(complaint + FORM))(request, response);
  };
  return site;
}

test("a secret is in no provider request, database row, log line or screenshot, and a failed sign-in is tried once", {
  timeout: 240_000,
}, async () => {
  const site = await indiscreetApp();
  const report = {
    title: "It echoes",
    kind: "bug",
    severity: "low",
    symptom: "wrong-content",
    steps: [1],
    expected: "No",
    actual: "Yes",
    quote: "{env:SHOP_PASSWORD}",
  };
  const turns = [
    call("fill", { ref: "e2", text: "{env:SHOP_PASSWORD}" }),
    call("console"),
    call("network"),
    call("report_finding", report),
    call("finish", { goalMet: true, summary: "Done." }),
  ];
  const provider = await startProvider({ script: (_request, index) => turns[index] ?? say("{}") });
  onTestFinished(() => provider.close());
  const { DATABASE_URL } = process.env;
  const walkon = await startWalkon({
    env: {
      DATABASE_URL,
      WALKON_INIT_TOKEN: TOKEN,
      WALKON_CONCURRENCY: "1",
      ANTHROPIC_BASE_URL: provider.url,
      ANTHROPIC_API_KEY: provider.apiKey,
      WALKON_SECRETS: "SHOP_PASSWORD",
      SHOP_PASSWORD: AWKWARD_SECRET,
    },
  });
  onTestFinished(() => walkon.stop());
  async function api(path: string, body?: object) {
    const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
    return (
      await fetch(`${walkon.url}/api/v1/${path}`, {
        method: body ? "POST" : "GET",
        headers,
        body: JSON.stringify(body),
      })
    ).json();
  }

  const accounts = ["bob", "ann"].map((name) => ({ role: name, username: name, password: "{env:SHOP_PASSWORD}" }));
  await api("targets", {
    slug: "shop",
    baseUrl: site.url,
    secrets: ["SHOP_PASSWORD"],
    sendScreenshots: true,
    signIn: { page: "/login", accounts },
  });
  const persona = (role: string, goals: string[]) => ({
    slug: role,
    role,
    prompt: "A clerk.",
    scenarios: goals.map((goal, n) => ({ slug: `s${n}`, goal })),
  });
  await api("casts", {
    slug: "clerks",
    personas: [persona("ann", ["Copy {env:SHOP_PASSWORD}."]), persona("bob", ["Look.", "Look again.", "And again."])],
  });
  const { id } = await api("batches", { target: "shop", cast: "clerks" });
  await expect.poll(async () => (await api(`batches/${id}`)).status, { timeout: 150_000, interval: 500 }).toBe("done");
  expect((await api(`batches/${id}`)).runs.map(({ outcome }) => outcome)).toEqual([
    "completed",
    "sign_in_failed",
    "sign_in_failed",
    "sign_in_failed",
  ]);
  expect(site.seen.filter(({ body }) => body.startsWith("user=bob"))).toHaveLength(1);
  expect((await api("targets/shop")).secretStates).toMatchObject([{ name: "SHOP_PASSWORD", state: "set" }]);

  const database = new pg.Client(DATABASE_URL);
  await database.connect();
  onTestFinished(() => database.end());
  const tables = await database.query(
    `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'pgboss') AND tablename <> 'Screenshot'`,
  );
  const rows: unknown[] = [];
  for (const { name } of tables.rows) rows.push((await database.query(`SELECT to_jsonb(row) FROM ${name} row`)).rows);
  const reader = new ImageReader();
  onTestFinished(() => reader.close());
  const pixels = await Promise.all(
    (await database.query(`SELECT jpeg FROM "Screenshot"`)).rows.map(({ jpeg }) => reader.read(jpeg)),
  );

  const places = {
    provider: provider.requests.map(({ raw }) => raw).join(),
    database: JSON.stringify(rows),
    log: walkon.output(),
    screenshots: pixels.join(),
  };
  expect(Object.entries(places).flatMap(([place, text]) => leaksIn(text).map((form) => `${form} in ${place}`))).toEqual(
    [],
  );
  for (const text of [places.provider, places.database]) expect(text).toContain("{env:SHOP_PASSWORD}");
  expect([
    places.log.includes("Run ended"),
    pixels.length > 1,
    pixels.every((text) => text.includes("Echoes")),
  ]).toEqual([true, true, true]);
});
