import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { batchRoutesSchema } from "@/lib/domain/views/batch";
import { admin, newBatch, newCast, newTarget, persona, step, withQueues } from "../testing/fixtures";
import { getBatchRoutes } from "./get-batch-routes";

withQueues();

const at = (path, fields = {}) => ({ url: `https://shop.example${path}`, ...fields });
const answered = (text) => ({ problems: [{ kind: "request", text }] });

function walk(runId, steps) {
  return db().step.createMany({
    data: steps.map((fields, index) => ({ runId, ...step({ ...fields, n: index + 1 }) })),
  });
}

test("routes are folded, and those that a step failed on or the app refused are left out", async () => {
  const target = await newTarget({ signIn: { accounts: [{ role: "editor", storageState: "editor.json" }] } });
  const cast = await newCast([persona("ann", "buy", "return"), { ...persona("bob", "edit"), role: "editor" }]);
  const { id, runIds } = await newBatch({ target: target.slug, cast: cast.slug });
  await walk(runIds[0], [
    at("/orders/1", answered("404 for GET https://shop.example/logo.png")),
    at("/admin#top", answered("403 for GET https://shop.example/admin")),
    at("/admin#top", { tool: "look" }),
    at("/login", { failed: true }),
    { url: "about:blank" },
  ]);
  await walk(runIds[1], [at("/orders/2?tab=items")]);
  await walk(runIds[2], [at("/admin"), at("/orders/3", answered("422 for POST https://shop.example/orders/3"))]);
  await walk((await newBatch()).runId, [at("/another-batch")]);

  const bob = { persona: "bob", role: "editor" };
  expect(batchRoutesSchema.parse(await getBatchRoutes(admin, { id }))).toEqual({
    routes: [
      { route: "/admin", reachedBy: [bob] },
      { route: "/orders/:id", reachedBy: [{ persona: "ann", role: null }, bob] },
    ],
    truncated: false,
  });
  await expect(getBatchRoutes(admin, { id: randomUUID() })).rejects.toMatchObject({ code: "not_found" });
});

test("a long list is cut, and says so", async () => {
  const { id, runId } = await newBatch();
  await walk(
    runId,
    Array.from({ length: 501 }, (_, n) => at(`/section-${n}-page`)),
  );
  expect(await getBatchRoutes(admin, { id })).toMatchObject({ routes: { length: 500 }, truncated: true });
});
