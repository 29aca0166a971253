import { WalkonError } from "@/lib/domain/errors";
import { findBrowser } from "../find-browser";
import { install } from "./install";
import type { Operator } from "./operator";
import { installationOf } from "./package-managers";
import { downloadBrowser, PLAYWRIGHT_CLI } from "./playwright-download";

/** Returns the browser's executable, after installing one if need be. */
export async function ensureBrowser(chosen: string | undefined, operator: Operator): Promise<string> {
  const path = (await findBrowser(chosen)) ?? (await viaPlaywright(operator)) ?? (await viaPackageManager(operator));
  if (path) return path;
  throw new WalkonError(
    "unavailable",
    "Walkon needs Chrome or Chromium. Install one, and set WALKON_BROWSER to its executable if it is not on PATH.",
  );
}

async function viaPlaywright(operator: Operator): Promise<string | undefined> {
  if (operator.agrees && !(await operator.agrees("Walkon needs a browser. Download Playwright's Chromium?"))) return;
  console.log("Downloading Playwright's Chromium.");
  if (!(await downloadBrowser(operator.signal))) {
    console.log("The download failed. Trying the system's package manager.");
    return;
  }
  return (await findBrowser()) ?? (await addSystemLibraries(operator));
}

async function addSystemLibraries(operator: Operator): Promise<string | undefined> {
  // Playwright can install them with apt-get only.
  if (!(await installationOf("Chromium"))?.command.startsWith("apt-get")) return;
  const quoted = [process.execPath, PLAYWRIGHT_CLI].map((path) => `'${path.replaceAll("'", "'\\''")}'`);
  const command = `${quoted.join(" ")} install-deps chromium`;
  await install("Chromium's system libraries", { command, unattended: command, needsRoot: true }, operator);
  return findBrowser();
}

async function viaPackageManager(operator: Operator): Promise<string | undefined> {
  const installation = await installationOf("Chromium");
  if (!installation) return;
  await install("Chromium", installation, operator);
  return findBrowser();
}
