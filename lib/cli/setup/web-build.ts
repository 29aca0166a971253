import { createRequire } from "node:module";
import { baseEnvironment, NEXT_ENVIRONMENT } from "../base-environment";
import { PACKAGE_ROOT } from "../package-root";
import { runQuietly } from "./run-quietly";
import { unlessFresh } from "./unless-fresh";

const BUILD = {
  root: PACKAGE_ROOT,
  folder: ".next",
  sources: [
    "app",
    "components",
    "lib",
    "proxy.ts",
    "instrumentation-client.ts",
    "next.config.mjs",
    "postcss.config.mjs",
    "tsconfig.json",
    "package.json",
    "package-lock.json",
  ],
};

export function ensureWebBuild(signal: AbortSignal): Promise<void> {
  const build = (): Promise<void> => {
    console.log("Building the web app. This happens once for each version.");
    return runQuietly(process.execPath, [createRequire(import.meta.url).resolve("next/dist/bin/next"), "build"], {
      what: "The build",
      env: { ...baseEnvironment(), ...NEXT_ENVIRONMENT },
      signal,
    });
  };
  return unlessFresh(BUILD, build, signal);
}
