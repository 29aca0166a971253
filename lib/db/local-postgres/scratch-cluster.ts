import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openCluster } from "./cluster";

export interface ScratchCluster {
  url: string;
  remove(): Promise<void>;
}

/** An empty, running cluster in a temporary folder. */
export async function startScratchCluster(): Promise<ScratchCluster> {
  const parent = await mkdtemp(join(tmpdir(), "walkon-scratch-"));
  const cluster = await openCluster(join(parent, "postgres"), { durable: false });
  const server = await cluster.start();
  return {
    url: cluster.url,
    async remove(): Promise<void> {
      await server.stop();
      await cluster.close();
      await rm(parent, { recursive: true, force: true });
    },
  };
}
