import { homedir } from "node:os";
import { execa } from "execa";
import which from "which";
import { WalkonError } from "@/lib/domain/errors";
import { downloadedBrowserPath } from "./setup/playwright-download";

const COMMANDS = ["google-chrome-stable", "google-chrome", "chromium", "chromium-browser"];
const MAC_APPS = ["/Applications", `${homedir()}/Applications`].flatMap((folder) =>
  ["Google Chrome", "Chromium"].map((name) => `${folder}/${name}.app/Contents/MacOS/${name}`),
);

/** The executable that `chosen` names, else an installed Chrome or Chromium, else Playwright's download. */
export async function findBrowser(chosen = process.env.WALKON_BROWSER): Promise<string | undefined> {
  if (chosen) {
    const path = await working(chosen);
    if (path) return path;
    throw new WalkonError(
      "invalid_input",
      `WALKON_BROWSER must name a Chrome or Chromium that runs. ${chosen} does not.`,
    );
  }
  for (const candidate of [...COMMANDS, ...MAC_APPS]) {
    const path = await working(candidate);
    if (path) return path;
  }
  const downloaded = await downloadedBrowserPath();
  return downloaded ? working(downloaded) : undefined;
}

/** Being there is not enough: Ubuntu has a stub that asks for a snap, and a download can lack system libraries. */
async function working(command: string): Promise<string | undefined> {
  const path = await which(command, { nothrow: true });
  if (!path) return undefined;
  const { failed } = await execa(path, ["--version"], { stdio: "ignore", timeout: 30_000, reject: false });
  return failed ? undefined : path;
}
