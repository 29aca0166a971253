import { beforeEach, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { getBatch } from "../batches/get-batch";
import { archiveTarget } from "../targets/archive-target";
import { getTarget } from "../targets/get-target";
import { updateTarget } from "../targets/update-target";
import { admin, newTarget, newWorker, withQueues } from "../testing/fixtures";
import { DEMO_CAST } from "./demo-cast";
import { tryDemo } from "./try-demo";

withQueues();
beforeEach(() => db().$executeRaw`TRUNCATE "Target", "Cast", "Worker" CASCADE`);

const demoBatch = async () => getBatch(admin, await tryDemo(admin, {}));

test("with no provider the demo is one explorer run, and with one it is the whole cast", async () => {
  expect((await demoBatch()).runs).toMatchObject([{ driver: "explorer" }]);
  await newWorker("claude-sonnet-5-6");
  expect((await demoBatch()).runs).toHaveLength(DEMO_CAST.personas.flatMap(({ scenarios }) => scenarios).length);
});

test("there is one demo target and cast, also under a race and after archiving", async () => {
  await Promise.all([demoBatch(), demoBatch(), demoBatch()]);
  await archiveTarget(admin, { slug: "demo" });
  await demoBatch();
  expect(await db().target.findMany()).toMatchObject([{ slug: "demo", archivedAt: null }]);
  expect(await db().cast.count()).toBe(1);
});

test("someone's own target called demo is left alone", async () => {
  const own = await newTarget({ slug: "demo" });
  expect((await demoBatch()).target).toBe("demo-2");
  expect(await getTarget(admin, own)).toEqual(own);
});

test("the demo target stops being one when its address is edited", async () => {
  await demoBatch();
  const edit = (expectedVersion, baseUrl) =>
    updateTarget(admin, { currentSlug: "demo", slug: "demo", expectedVersion, baseUrl });
  expect((await edit(1, (await getTarget(admin, { slug: "demo" })).baseUrl)).isDemo).toBe(true);
  expect((await edit(2, "shop.example")).isDemo).toBe(false);
});
