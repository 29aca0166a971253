import { createHash } from "node:crypto";
import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

const TEST_FILE = /\.test\.tsx?$|(^|\/)testing\//;

export interface Product {
  root: string;
  /** Files and folders under `root`. Tests among them do not count, and one that is missing counts as empty. */
  sources: string[];
  /** Where `make` puts its result, under `root`. */
  folder: string;
}

/** Calls `make` unless the folder was made from the sources as they are now. Contents count, file times do not. */
export async function unlessFresh({ root, sources, folder }: Product, make: () => Promise<void>): Promise<void> {
  const stamp = join(root, folder, "sources.sha256");
  const digest = await digestOf(root, sources);
  if (digest === (await readFile(stamp, "utf8").catch(() => undefined))) return;
  await rm(stamp, { force: true });
  await make();
  await writeFile(stamp, digest);
}

async function digestOf(root: string, sources: string[]): Promise<string> {
  const paths = (await Promise.all(sources.map((source) => filesIn(root, source)))).flat();
  const files = paths.filter((path) => !TEST_FILE.test(path)).sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(`\0${file}\0`).update(await readFile(join(root, file)));
  return hash.digest("hex");
}

async function filesIn(root: string, path: string): Promise<string[]> {
  const entry = await stat(join(root, path)).catch(() => undefined);
  if (!entry?.isDirectory()) return entry ? [path] : [];
  const names = await readdir(join(root, path));
  return (await Promise.all(names.map((name) => filesIn(root, join(path, name))))).flat();
}
