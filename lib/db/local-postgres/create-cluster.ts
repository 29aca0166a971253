import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { WalkonError } from "@/lib/domain/errors";
import type { PostgresBinaries } from "./binaries";
import { handOver, spawnAsOwner } from "./spawn-as-owner";

export const SUPERUSER = "walkon";

/** Builds the cluster beside `folder` and then renames it, so an interrupted first start leaves no half of one. */
export async function createCluster(folder: string, binaries: PostgresBinaries, durable: boolean): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  await handOver(draft);
  const { succeeded, reason } = await spawnAsOwner(draft, join(binaries.folder, "initdb"), [
    `--username=${SUPERUSER}`,
    // The folder's mode is the access control: the only socket is inside it.
    "--auth-local=trust",
    "--auth-host=reject",
    "--encoding=UTF8",
    // Byte order never changes with a system upgrade, which would corrupt indexes. Case folding stays Unicode.
    "--locale=C",
    `--lc-ctype=${process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8"}`,
    ...(durable ? [] : ["--no-sync"]),
  ]).ended;
  if (!succeeded) throw new WalkonError("unavailable", `PostgreSQL could not create ${folder}: ${reason}`);
  await rename(draft, folder);
}
