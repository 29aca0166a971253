import { readFile } from "node:fs/promises";
import { z } from "zod";
import { startWalkon } from "@/lib/cli/testing/start-walkon";
import { startScratchCluster } from "@/lib/db/local-postgres/scratch-cluster";
import { withConnection } from "@/lib/db/migrate/connection";
import { percentile } from "./figures";

const TOKEN = crypto.randomUUID();
const WARM_UP = 5;
const REQUESTS = 60;

const idSchema = z.object({ id: z.string() });

/** The p95 in milliseconds of what the board and the dashboard ask the production server for, over REST on loopback. */
export async function timeBoard(findings: number): Promise<Record<string, number>> {
  const cluster = await startScratchCluster();
  const walkon = await startWalkon({ env: { DATABASE_URL: cluster.url, WALKON_INIT_TOKEN: TOKEN } });

  async function api(path: string, body?: object): Promise<unknown> {
    const headers = { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" };
    const answer = await fetch(`${walkon.url}/api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers,
      body: JSON.stringify(body),
    });
    if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
    return answer.json();
  }

  try {
    // Walkon's own port is never opened, so this run ends at once and serves as the pattern for the seeded ones.
    await api("targets", { slug: "shop", baseUrl: walkon.url });
    await api("casts", {
      slug: "cast",
      personas: [{ slug: "visitor", prompt: "A visitor.", scenarios: [{ slug: "browse", goal: "Browse." }] }],
    });
    await api("batches", { target: "shop", cast: "cast" });
    const seed = (await readFile(new URL("seed.sql", import.meta.url), "utf8")).replaceAll(
      "$FINDINGS",
      String(findings),
    );
    await withConnection(cluster.url, async (database) => {
      await database.query(seed);
      await database.query("VACUUM ANALYZE");
    });
    const { items } = z.object({ items: z.array(idSchema) }).parse(await api("findings?status=pending"));
    const paths: Record<string, (n: number) => string> = {
      "Pending queue": () => "findings?status=pending",
      "Filtered queue": (n) => `findings?status=pending&target=shop&severity=high&persona=persona-${n % 8}`,
      Search: (n) => `findings?status=pending&search=checkout+${(n * 37).toString(16)}`,
      "A card with its evidence": (n) => `findings/${items[n % items.length]?.id}`,
      Dashboard: () => "dashboard",
    };
    const p95: Record<string, number> = {};
    for (const [name, path] of Object.entries(paths)) {
      const times: number[] = [];
      for (let n = 0; n < WARM_UP + REQUESTS; n++) {
        const asked = performance.now();
        await api(path(n));
        times.push(performance.now() - asked);
      }
      p95[name] = percentile(times.slice(WARM_UP), 0.95);
    }
    return p95;
  } finally {
    await walkon.stop();
    await cluster.remove();
  }
}
