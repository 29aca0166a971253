import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";
import { unlessFresh } from "./unless-fresh";

function project() {
  const product = { root: temporaryFolder(), sources: ["src", "absent.json"], folder: "out" };
  const at = (path: string) => join(product.root, path);
  const write = (path: string, content: string) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  };
  const builds = async () => {
    let built = false;
    await unlessFresh(product, async () => {
      built = true;
      write("out/result", "");
    });
    return built;
  };
  write("src/a.ts", "one");
  return { product, at, write, builds };
}

test("builds again only when a source has changed or the result is gone", async () => {
  const { at, write, builds } = project();
  expect(await builds()).toBe(true);
  write("src/a.ts", "one");
  write("src/a.test.ts", "a test");
  write("src/testing/helper.ts", "a helper");
  expect(await builds()).toBe(false);
  write("src/a.ts", "two");
  expect(await builds()).toBe(true);
  renameSync(at("src/a.ts"), at("src/b.ts"));
  expect(await builds()).toBe(true);
  rmSync(at("out"), { recursive: true });
  expect(await builds()).toBe(true);
});

test("what a failed build left is never taken for the earlier build", async () => {
  const { product, write, builds } = project();
  await builds();
  write("src/a.ts", "broken");
  await expect(unlessFresh(product, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  write("src/a.ts", "one");
  expect(await builds()).toBe(true);
});

test("of several starts at once, one builds", async () => {
  const { builds } = project();
  expect((await Promise.all([builds(), builds(), builds()])).filter(Boolean)).toHaveLength(1);
});
