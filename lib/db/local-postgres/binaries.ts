import { readdir, realpath } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import which from "which";

/** The queue needs this version or a later one. */
export const OLDEST_POSTGRES = 13;

export interface PostgresBinaries {
  folder: string;
  major: number;
}

/** Debian, Red Hat and Homebrew keep each version off PATH, in `<parent>/<version>/bin`. */
const VERSIONED_FOLDERS = [
  { parent: "/usr/lib/postgresql", version: /^\d+$/ },
  { parent: "/usr", version: /^pgsql-\d+$/ },
  { parent: "/opt/homebrew/opt", version: /^postgresql/ },
  { parent: "/usr/local/opt", version: /^postgresql/ },
  { parent: "/home/linuxbrew/.linuxbrew/opt", version: /^postgresql/ },
  { parent: "/Applications/Postgres.app/Contents/Versions", version: /^\d+$/ },
];

async function usualFolders(): Promise<string[]> {
  const versioned = await Promise.all(
    VERSIONED_FOLDERS.map(async ({ parent, version }) => {
      const names = await readdir(parent).catch(() => []);
      return names.filter((name) => version.test(name)).map((name) => join(parent, name, "bin"));
    }),
  );
  return [process.env.PATH ?? "", ...versioned.flat()];
}

/** The usable PostgreSQL servers on this machine, newest first. */
export async function findPostgres(folders?: string[]): Promise<PostgresBinaries[]> {
  const path = (folders ?? (await usualFolders())).join(delimiter);
  const found = (await which("postgres", { path, all: true, nothrow: true })) ?? [];
  const servers = new Set(await Promise.all(found.map((server) => realpath(server))));
  const installed = await Promise.all(
    [...servers].map(async (server) => {
      const { stdout } = await execa(server, ["--version"], { reject: false });
      return { folder: dirname(server), major: Number(/\(PostgreSQL\) (\d+)/.exec(stdout)?.[1]) };
    }),
  );
  return installed.filter(({ major }) => major >= OLDEST_POSTGRES).sort((a, b) => b.major - a.major);
}
