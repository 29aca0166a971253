import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { chromium } from "playwright-core";
import { describe, expect, test } from "vitest";
import { findBrowser } from "../find-browser";
import { ensureBrowser } from "./ensure-browser";
import { ensurePostgres } from "./ensure-postgres";
import { downloadedBrowserPath } from "./playwright-download";
import { bareMachine } from "./testing/bare-machine";

const { signal } = new AbortController();
const root = { isRoot: true, signal };
const user = { isRoot: false, signal };
const DROP_IN = "/etc/postgresql-common/createcluster.d";

describe("PostgreSQL", () => {
  test("root installs it unasked, with Debian's system cluster switched off meanwhile", async () => {
    const machine = await bareMachine();
    machine.packageManager("apt-get", "postgres");
    for (const tool of ["mkdir", "tee", "rm"]) machine.logged(tool);
    await ensurePostgres(root, [machine.bin]);
    await ensurePostgres(root, [machine.bin]);
    expect(machine.calls()).toEqual([
      "apt-get update",
      `mkdir -p ${DROP_IN}`,
      `tee ${DROP_IN}/walkon.conf`,
      "apt-get install -y --no-install-recommends postgresql",
      `rm -f ${DROP_IN}/walkon.conf`,
    ]);
  });

  test("with no terminal, a user installs it through a sudo that needs no password", async () => {
    const machine = await bareMachine();
    machine.packageManager("dnf", "postgres");
    machine.logged("sudo", '[ "$1" = -n ] || "$@"');
    await ensurePostgres(user, [machine.bin]);
    expect(machine.calls()).toContain("sudo /bin/sh -c dnf install -y postgresql-server");
  });

  test("with no terminal and no such sudo, the user gets the command", async () => {
    const machine = await bareMachine();
    machine.packageManager("apt-get", "postgres");
    machine.script("sudo", "exit 1");
    await expect(ensurePostgres(user, [machine.bin])).rejects.toThrow(
      "Walkon needs PostgreSQL. Run this, then try again: sudo apt-get install postgresql",
    );
    expect(machine.calls()).toEqual([]);
  });

  test("on a terminal even root is asked, and no means no", async () => {
    const machine = await bareMachine();
    machine.packageManager("apk", "postgres");
    await expect(ensurePostgres({ ...root, agrees: async () => false }, [machine.bin])).rejects.toThrow(/apk add/);
    expect(machine.calls()).toEqual([]);
    await ensurePostgres({ ...root, agrees: async () => true }, [machine.bin]);
    expect(machine.calls()).toHaveLength(1);
  });

  test("Homebrew runs without sudo", async () => {
    const machine = await bareMachine();
    machine.packageManager("brew", "postgres");
    await ensurePostgres(user, [machine.bin]);
    expect(machine.calls()).toEqual(["brew install --quiet postgresql@17"]);
  });

  test("no package manager, or one that fails, is reported", async () => {
    const machine = await bareMachine();
    await expect(ensurePostgres(root, [machine.bin])).rejects.toThrow(/PostgreSQL 13 or later.*DATABASE_URL/);
    machine.script("dnf", "exit 1");
    await expect(ensurePostgres(root, [machine.bin])).rejects.toThrow(/^Installing PostgreSQL failed/);
  });
});

describe("the browser", () => {
  test("one that does not run is passed over, and WALKON_BROWSER wins or is refused", async () => {
    const { bin, script } = await bareMachine();
    script("google-chrome", "exit 1");
    script("chromium", "");
    script("mine", "");
    expect(await findBrowser()).toBe(join(bin, "chromium"));
    expect(await findBrowser("mine")).toBe(join(bin, "mine"));
    await expect(findBrowser(join(bin, "absent"))).rejects.toThrow(/^WALKON_BROWSER must name/);
  });

  test("the download is looked for where Playwright keeps it", async () => {
    expect(await downloadedBrowserPath()).toBe(chromium.executablePath());
  });

  // A Mac's browsers are found whatever PATH says.
  describe.skipIf(existsSync("/Applications"))("when none is installed", () => {
    test("an earlier download is used", async () => {
      const machine = await bareMachine();
      const path = (await downloadedBrowserPath()) as string;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, "#!/bin/sh\n", { mode: 0o755 });
      expect(await ensureBrowser(undefined, root)).toBe(path);
      expect(machine.downloads).toEqual([]);
    });

    test("Playwright's download is tried before the package manager", async () => {
      const machine = await bareMachine();
      machine.packageManager("dnf", "chromium");
      expect(await ensureBrowser(undefined, root)).toBe(join(machine.bin, "chromium"));
      expect(machine.downloads[0]).toMatch(/chrome.*\.zip$/);
    });

    test("nothing is downloaded or installed against the user's word", async () => {
      const machine = await bareMachine();
      machine.packageManager("dnf", "chromium");
      await expect(ensureBrowser(undefined, { ...user, agrees: async () => false })).rejects.toThrow(
        "Run this, then try again: sudo dnf install chromium",
      );
      expect([...machine.downloads, ...machine.calls()]).toEqual([]);
    });
  });
});
