import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { baseEnvironment } from "../base-environment";
import { inPackage } from "../package-root";

export type Launched = ReturnType<typeof launch>;

/** Runs the real command in `folder`, with none of the developer's settings except the choice of browser. */
export function launch(command: string, folder: string, env: Record<string, string | undefined> = {}) {
  const { WALKON_BROWSER, PLAYWRIGHT_BROWSERS_PATH } = process.env;
  const tsx = inPackage("node_modules/tsx/dist/loader.mjs");
  const child = spawn(process.execPath, ["--import", tsx, inPackage("lib/cli/main.ts"), command], {
    cwd: folder,
    env: {
      ...baseEnvironment(),
      NODE_ENV: "production",
      TSX_TSCONFIG_PATH: inPackage("tsconfig.json"),
      WALKON_BROWSER,
      PLAYWRIGHT_BROWSERS_PATH,
      ...env,
    },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const streams = [child.stdout, child.stderr];
  let output = "";
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text;
    });
  }
  const exitCode = once(child, "close").then(([code]) => code as number | null);

  return {
    child,
    exitCode,
    output: () => output,
    /** Resolves once the output matches, and rejects if the command ends first. */
    printed: (pattern: RegExp) =>
      new Promise<void>((resolve, reject) => {
        const check = () => pattern.test(output) && resolve();
        check();
        for (const stream of streams) stream.on("data", check);
        exitCode.then((code) => reject(new Error(`walkon ${command} ended with code ${code}:\n${output}`)));
      }),
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
