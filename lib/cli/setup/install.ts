import { execa } from "execa";
import { WalkonError } from "@/lib/domain/errors";
import type { Operator } from "./operator";
import type { Installation } from "./package-managers";

/** Installs with the operator's consent, or with no terminal if no password is needed. Else names the command. */
export async function install(what: string, installation: Installation, operator: Operator): Promise<void> {
  const viaSudo = installation.needsRoot && !operator.isRoot;
  const command = `${viaSudo ? "sudo " : ""}${installation.command}`;
  const mayInstall = operator.agrees
    ? await operator.agrees(`Walkon needs ${what}. Install with \`${command}\`?`)
    : !viaSudo || (await hasPasswordlessSudo());
  if (!mayInstall) throw new WalkonError("unavailable", `Walkon needs ${what}. Run this, then try again: ${command}`);

  console.log(`Installing ${what}.`);
  const shell = ["/bin/sh", "-c", installation.unattended];
  const { failed } = await execa({ stdio: "inherit", cancelSignal: operator.signal, reject: false })`${
    viaSudo ? ["sudo", ...shell] : shell
  }`;
  operator.signal.throwIfAborted();
  if (failed) throw new WalkonError("unavailable", `Installing ${what} failed. Run this, then try again: ${command}`);
}

async function hasPasswordlessSudo(): Promise<boolean> {
  return !(await execa("sudo", ["-n", "true"], { reject: false })).failed;
}
