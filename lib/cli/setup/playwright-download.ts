import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { execa } from "execa";

export const PLAYWRIGHT_CLI = join(
  dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")),
  "cli.js",
);

const INSTALL = [PLAYWRIGHT_CLI, "install", "--no-shell", "--no-remove", "chromium"];
const MAC_EXECUTABLE = "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing";
const EXECUTABLES: Record<string, string> = {
  "linux-x64": "chrome-linux64/chrome",
  "linux-arm64": "chrome-linux-arm64/chrome",
  "darwin-x64": `chrome-mac-x64/${MAC_EXECUTABLE}`,
  "darwin-arm64": `chrome-mac-arm64/${MAC_EXECUTABLE}`,
};

/** Where Playwright's Chromium is, or would be. There is no such place on a system that it is not built for. */
export async function downloadedBrowserPath(): Promise<string | undefined> {
  const { stdout } = await execa(process.execPath, [...INSTALL, "--dry-run"], { reject: false });
  const folder = /Install location: +(.+)/.exec(stdout)?.[1];
  const executable = EXECUTABLES[`${process.platform}-${process.arch}`];
  return folder && executable && join(folder, executable);
}

/** Returns whether the download succeeded. Its progress is shown, its stack traces are not. */
export async function downloadBrowser(signal: AbortSignal): Promise<boolean> {
  const { failed } = await execa(process.execPath, INSTALL, {
    // Playwright tries five times, so its default makes a machine with no way out wait for minutes.
    env: { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: process.env.PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT ?? "10000" },
    stdio: ["ignore", process.stdout.isTTY ? "inherit" : "ignore", "ignore"],
    cancelSignal: signal,
    reject: false,
  });
  signal.throwIfAborted();
  return !failed;
}
