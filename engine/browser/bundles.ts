import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

async function bundle(entry: string, globalName?: string): Promise<string> {
  const entryPoint = fileURLToPath(new URL(`../${entry}`, import.meta.url));
  const { outputFiles } = await build({
    entryPoints: [entryPoint],
    bundle: true,
    write: false,
    minify: true,
    format: "iife",
    // Named, because esbuild finds no tsconfig by itself for a package inside node_modules.
    tsconfig: fileURLToPath(new URL("../../tsconfig.json", import.meta.url)),
    globalName,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** An element's id makes a global in every world, so the name is one that a page cannot guess. */
async function library(entry: string): Promise<string> {
  return `globalThis["${crypto.randomUUID()}"] ??= (() => { ${await bundle(entry, "api")}; return api; })()`;
}

type Bundles = { api: string; checks: string; watchTimers: string; axe: string };

async function buildAll(): Promise<Bundles> {
  const [api, checks, watchTimers, axe] = await Promise.all([
    library("in-page/api.ts"),
    library("checks/in-page/api.ts"),
    bundle("in-page/watch-timers.ts"),
    readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
  ]);
  return {
    api,
    checks,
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
