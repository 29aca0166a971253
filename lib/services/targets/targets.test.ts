import { describe, expect, test } from "vitest";
import { targetViewSchema } from "@/lib/domain/views/target";
import { admin, newTarget, race, refusal, uniqueSlug, withQueues } from "../testing/fixtures";
import { allowBlocked } from "./allow-blocked";
import { archiveTarget } from "./archive-target";
import { checkConnection } from "./check-connection";
import { getTarget } from "./get-target";
import { listTargets } from "./list-targets";
import { restoreTarget } from "./restore-target";
import { updateTarget } from "./update-target";

withQueues();

function edit({ slug, baseUrl, version }, changes) {
  return updateTarget(admin, { currentSlug: slug, expectedVersion: version, slug, baseUrl, ...changes });
}

test("a pasted address is understood, and the target is read-only by default", async () => {
  const target = await newTarget({ baseUrl: "  LocalHost:3000 " });
  expect(targetViewSchema.parse(target)).toMatchObject({ baseUrl: "http://localhost:3000/", readOnly: true });
  expect(await getTarget(admin, { slug: target.slug })).toEqual(target);
});

test("a taken slug is a conflict beside the field, also under a race and in a rename", async () => {
  const slug = uniqueSlug();
  expect(await race([newTarget({ slug }), newTarget({ slug })])).toEqual(["conflict", "ok"]);
  await expect(edit(await newTarget(), { slug })).rejects.toMatchObject(refusal("conflict", "slug"));
});

test("of two edits from the same version, the second is refused", async () => {
  const target = await newTarget();
  const edits = ["a", "b", "c", "d"].map((notes) => edit(target, { notes }));
  expect(await race(edits)).toEqual(["conflict", "conflict", "conflict", "ok"]);
  expect(await getTarget(admin, target)).toEqual(await Promise.any(edits));
});

test("archiving moves a target to the other list, and restoring moves it back", async () => {
  const { slug } = await newTarget();
  const isListed = async (archived) => (await listTargets(admin, { archived })).items.some((t) => t.slug === slug);
  await archiveTarget(admin, { slug });
  expect([await isListed(false), await isListed("true")]).toEqual([false, true]);
  await restoreTarget(admin, { slug });
  expect([await isListed("false"), await isListed(true)]).toEqual([true, false]);
});

test("pages hold each target once", async () => {
  await Promise.all([newTarget(), newTarget(), newTarget()]);
  const first = await listTargets(admin, { limit: 2 });
  const rest = await listTargets(admin, { cursor: first.nextCursor });
  expect(rest.nextCursor).toBeNull();
  expect([...first.items, ...rest.items]).toEqual((await listTargets(admin, {})).items);
});

describe("allowBlocked", () => {
  test("adds each host and write once, and loses none under a race", async () => {
    const { slug } = await newTarget();
    const allowWrite = { kind: "request", method: "POST", path: "/search" };
    await Promise.all(
      ["a.example", "b.example", "a.example"].map((host) =>
        allowBlocked(admin, { slug, allowHost: { host, access: "load" }, allowWrite }),
      ),
    );
    const target = await getTarget(admin, { slug });
    expect(target.allow.map(({ host }) => host).sort()).toEqual(["a.example", "b.example"]);
    expect(target.writeExceptions).toEqual([allowWrite]);
  });

  test("widens a host's access and never narrows it", async () => {
    const { slug } = await newTarget({ allow: [{ host: "a.example", access: "load" }] });
    await allowBlocked(admin, { slug, allowHost: { host: "a.example", access: "visit" } });
    const { allow } = await allowBlocked(admin, { slug, allowHost: { host: "a.example", access: "load" } });
    expect(allow).toEqual([{ host: "a.example", access: "visit" }]);
  });

  test("refuses what the form would refuse", async () => {
    const { slug } = await newTarget({ allow: Array.from({ length: 100 }, (_, n) => ({ host: `h${n}.example` })) });
    const allow = (host) => allowBlocked(admin, { slug, allowHost: { host } });
    await expect(allow("*.com")).rejects.toMatchObject(refusal("invalid_input", "allowHost.host"));
    await expect(allow("one-more.example")).rejects.toMatchObject(refusal("invalid_input", "allow"));
  });
});

test("a connection check says so when no worker is alive", async () => {
  await expect(checkConnection(admin, { slug: "", baseUrl: "localhost:3000" })).rejects.toMatchObject({
    code: "unavailable",
    message: expect.stringContaining("No worker is running"),
  });
});
