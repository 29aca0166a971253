import { readFile, rm, writeFile } from "node:fs/promises";
import { relative } from "node:path";
import type { Plugin } from "esbuild";
import { messageOf, WalkonError } from "@/lib/domain/errors";
import { inPackage, PACKAGE_ROOT } from "../package-root";
import { unlessFresh } from "./unless-fresh";

const BUNDLES = {
  root: PACKAGE_ROOT,
  folder: ".build",
  sources: ["lib", "engine", "canary", "tsconfig.json", "package.json", "package-lock.json"],
};
const CHILDREN = ["web-child", "worker-child"] as const;

/** Plain JavaScript in hundreds of small files, which is slow to load. Other packages stay where npm put them. */
const INLINED = /^(@\/|(date-fns|zod|graphql|@anthropic-ai\/sdk)($|\/))/;

export function bundleOf(child: (typeof CHILDREN)[number]): string {
  return inPackage(BUNDLES.folder, `${child}.js`);
}

/** Compiles the child processes ahead of time. Loading them from TypeScript would double the time to start. */
export function ensureChildBundles(signal: AbortSignal): Promise<void> {
  return unlessFresh(BUNDLES, bundle, signal);
}

async function bundle(): Promise<void> {
  const { build, stop } = await import("esbuild");
  const outdir = inPackage(BUNDLES.folder);
  await rm(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: CHILDREN.map((child) => `./lib/cli/serve/${child}.ts`),
    outdir,
    bundle: true,
    // Keeps a dynamic import lazy.
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    logLevel: "silent",
    plugins: [leavePackagesOut, keepSourceLocations(outdir)],
  })
    .catch((error: unknown) => {
      throw new WalkonError("unavailable", `The build failed:\n${messageOf(error)}`);
    })
    .finally(stop);
  await writeFile(inPackage(outdir, ".gitignore"), "*\n");
}

const leavePackagesOut: Plugin = {
  name: "leave-packages-out",
  setup: (build) =>
    build.onResolve({ filter: /^[^./]/ }, ({ path }) => (INLINED.test(path) ? null : { external: true })),
};

/** Code finds its assets through `import.meta`, which must go on naming the source file and not the bundle. */
function keepSourceLocations(outdir: string): Plugin {
  return {
    name: "keep-source-locations",
    setup: (build) =>
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        if (!source.includes("import.meta")) return null;
        const { code } = await build.esbuild.transform(source, { loader: "ts", define: { "import.meta": "__source" } });
        const prelude = `
          import * as __path from "node:path";
          import * as __url from "node:url";
          const __file = __path.resolve(import.meta.dirname, ${JSON.stringify(relative(outdir, path))});
          const __source = { filename: __file, dirname: __path.dirname(__file), url: __url.pathToFileURL(__file).href };`;
        return { contents: `${prelude}\n${code}`, loader: "js" };
      }),
  };
}
