import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";

/** A PATH that holds only the test's own scripts, and a loopback mirror for Playwright that has nothing to offer. */
export async function bareMachine() {
  const bin = temporaryFolder();
  const log = join(bin, "calls.log");
  writeFileSync(log, "");

  const downloads: string[] = [];
  const mirror = createServer((request, response) => {
    downloads.push(request.url ?? "");
    response.writeHead(404, { connection: "close" }).end();
  }).listen(0, "127.0.0.1");
  await once(mirror, "listening");
  const mirrorUrl = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}`;

  vi.stubEnv("PATH", bin);
  vi.stubEnv("WALKON_BROWSER", undefined);
  vi.stubEnv("PLAYWRIGHT_BROWSERS_PATH", join(bin, "downloads"));
  vi.stubEnv("PLAYWRIGHT_DOWNLOAD_HOST", mirrorUrl);
  vi.stubEnv("PLAYWRIGHT_CHROMIUM_DOWNLOAD_HOST", mirrorUrl);
  for (const name of ["NO_PROXY", "no_proxy"]) vi.stubEnv(name, "127.0.0.1");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    mirror.close();
  });

  const script = (name: string, body: string) =>
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const logged = (name: string, body = "") => script(name, `echo "${name} $*" >> '${log}'\n${body}`);
  return {
    bin,
    downloads,
    script,
    logged,
    calls: () => readFileSync(log, "utf8").split("\n").filter(Boolean),
    /** A package manager whose installs put `program` on PATH. */
    packageManager(name: string, program: string) {
      script(`${program}.packaged`, 'echo "(PostgreSQL) 17.1"');
      logged(name, `[ "$1" = update ] || /bin/cp '${bin}/${program}.packaged' '${bin}/${program}'`);
    },
  };
}
