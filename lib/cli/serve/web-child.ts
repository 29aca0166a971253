import { once } from "node:events";
import { createServer } from "node:http";
import next from "next";
import { z } from "zod";
import { PACKAGE_ROOT } from "../package-root";
import { listen } from "./listen";
import { runAsChild } from "./run-as-child";

/** How long requests in flight get to finish. */
const DRAIN_MS = 1000;

const endpoint = z
  .object({ host: z.string(), port: z.coerce.number() })
  .parse({ host: process.env.WALKON_HOST, port: process.env.PORT });
const app = next({ dir: PACKAGE_ROOT, dev: false, hostname: endpoint.host, port: endpoint.port });
// Next.js announces how long its configuration took to load, and has no switch for that. Warnings go to stderr.
const { write } = process.stdout;
process.stdout.write = () => true;
await app.prepare();
process.stdout.write = write;

await runAsChild(async () => {
  const server = createServer(app.getRequestHandler());
  await listen(server, endpoint);
  return {
    async stop(): Promise<void> {
      setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await once(server.close(), "close");
    },
  };
});
