import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import type { Machine } from "./machine";

const MAX_FILE_BYTES = 32 * 1024 * 1024;

type Place = { machine: Machine; kind: "fixtures" | "sign-in"; slug: string };

/** A file of one target's folder. Undefined for anything else, also by way of `..` or a link. */
export async function readTargetFile({ machine, kind, slug }: Place, name: string): Promise<Buffer | undefined> {
  if (!machine.folder) return undefined;
  try {
    const folder = await realpath(join(machine.folder, kind, slug));
    const path = await realpath(join(folder, name));
    const facts = await stat(path);
    return path.startsWith(folder + sep) && facts.isFile() && facts.size <= MAX_FILE_BYTES
      ? await readFile(path)
      : undefined;
  } catch {
    return undefined;
  }
}

export async function listTargetFiles({ machine, kind, slug }: Place): Promise<string[]> {
  return machine.folder ? readdir(join(machine.folder, kind, slug)).catch(() => []) : [];
}
