import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

async function bundle(entry: string, globalName?: string): Promise<string> {
  const entryPoint = fileURLToPath(new URL(`../in-page/${entry}`, import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [entryPoint],
    bundle: true,
    write: false,
    minify: true,
    format: "iife",
    globalName,
  });
  return outputFiles.map((file) => file.text).join("");
}

type Bundles = { api: string; watchTimers: string; axe: string };

async function buildAll(): Promise<Bundles> {
  const [api, watchTimers, axe] = await Promise.all([
    bundle("api.ts", "api"),
    bundle("watch-timers.ts"),
    readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
  ]);
  return {
    // An element's id makes a global in every world, so the name is one that a page cannot guess.
    api: `globalThis["${crypto.randomUUID()}"] ??= (() => { ${api}; return api; })()`,
    watchTimers,
    axe: `globalThis.axe?.run ? undefined : void (() => { ${axe} })()`,
  };
}

let built: Promise<Bundles> | undefined;

/** The in-page code as expressions to evaluate. */
export function bundles(): Promise<Bundles> {
  built ??= buildAll();
  return built;
}
