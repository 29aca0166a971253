import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pRetry from "p-retry";
import { lock } from "proper-lockfile";
import { WalkonError } from "@/lib/domain/errors";
import { codeOf } from "../fail";

const TEST_FILE = /\.test\.tsx?$|(^|\/)testing\//;

export interface Product {
  root: string;
  /** Files and folders under `root`. Tests among them do not count, and one that is missing counts as empty. */
  sources: string[];
  /** Where `make` puts its result, under `root`. */
  folder: string;
}

/** Calls `make` unless the folder was made from the sources as they are now. Contents count, file times do not. */
export async function unlessFresh(
  { root, sources, folder }: Product,
  make: () => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const stamp = join(root, folder, "sources.sha256");
  const digest = digestOf(root, sources);
  const isFresh = async (): Promise<boolean> => digest === (await readFile(stamp, "utf8").catch(() => undefined));
  if (await isFresh()) return;

  // Of several processes that find the folder stale, one makes it and the others wait.
  const release = await pRetry(() => lock(join(root, folder), { realpath: false }), {
    shouldRetry: ({ error }) => codeOf(error) === "ELOCKED",
    retries: Number.POSITIVE_INFINITY,
    minTimeout: 200,
    factor: 1,
    signal,
  }).catch((error: unknown) => {
    signal?.throwIfAborted();
    throw new WalkonError(
      "unavailable",
      `Cannot write ${join(root, folder)} (${codeOf(error)}). Run \`npm run build\` as the owner of ${root}.`,
    );
  });
  try {
    if (await isFresh()) return;
    await rm(stamp, { force: true });
    await make();
    await writeFile(stamp, digest);
  } finally {
    await release();
  }
}

function digestOf(root: string, sources: string[]): string {
  const files = sources.flatMap((source) => filesIn(root, source)).filter((path) => !TEST_FILE.test(path));
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

function filesIn(root: string, path: string): string[] {
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  return readdirSync(join(root, path)).flatMap((name) => filesIn(root, join(path, name)));
}
