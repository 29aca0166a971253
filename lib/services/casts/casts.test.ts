import { expect, test } from "vitest";
import { castViewSchema } from "@/lib/domain/views/cast";
import { admin, newCast, persona, race, refusal, uniqueSlug, withQueues } from "../testing/fixtures";
import { archiveCast } from "./archive-cast";
import { createCast } from "./create-cast";
import { getCast } from "./get-cast";
import { listCasts } from "./list-casts";
import { restoreCast } from "./restore-cast";
import { updateCast } from "./update-cast";

withQueues();

function edit({ slug, personas, version }, changes) {
  return updateCast(admin, { currentSlug: slug, expectedVersion: version, slug, personas, ...changes });
}

test("a cast can be renamed, but not to a taken slug", async () => {
  const renamed = castViewSchema.parse(await edit(await newCast(), { slug: uniqueSlug() }));
  expect(await getCast(admin, renamed)).toEqual(renamed);
  const { slug, personas } = renamed;
  await expect(edit(await newCast(), { slug })).rejects.toMatchObject(refusal("conflict", "slug"));
  await expect(createCast(admin, { slug, personas })).rejects.toMatchObject(refusal("conflict", "slug"));
});

test("of two edits from the same version, the second is refused", async () => {
  const cast = await newCast();
  const edits = ["a", "b"].map((slug) => edit(cast, { personas: [persona(slug, "buy")] }));
  expect(await race(edits)).toEqual(["conflict", "ok"]);
  expect(await getCast(admin, cast)).toEqual(await Promise.any(edits));
});

test("an archived cast is listed apart until it is restored", async () => {
  const { slug } = await newCast();
  await archiveCast(admin, { slug });
  expect((await listCasts(admin, { archived: true })).items).toMatchObject([{ slug }]);
  await restoreCast(admin, { slug });
  expect((await listCasts(admin, { archived: true })).items).toEqual([]);
});
