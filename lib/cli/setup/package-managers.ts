import which from "which";

export type Software = "Chromium" | "PostgreSQL";

export interface Installation {
  /** What a person would type, less `sudo`. */
  command: string;
  /** The shell line that does the same with no questions. */
  unattended: string;
  needsRoot: boolean;
}

interface PackageManager {
  install: string;
  yes: string;
  packages: Record<Software, string>;
}

const MANAGERS: Record<string, PackageManager> = {
  "apt-get": {
    install: "install",
    yes: "-y --no-install-recommends",
    packages: { Chromium: "chromium fonts-liberation", PostgreSQL: "postgresql" },
  },
  dnf: { install: "install", yes: "-y", packages: { Chromium: "chromium", PostgreSQL: "postgresql-server" } },
  zypper: { install: "install", yes: "-y", packages: { Chromium: "chromium", PostgreSQL: "postgresql-server" } },
  pacman: { install: "-S", yes: "--noconfirm", packages: { Chromium: "chromium", PostgreSQL: "postgresql" } },
  apk: { install: "add", yes: "--no-cache", packages: { Chromium: "chromium", PostgreSQL: "postgresql" } },
  brew: {
    install: "install",
    yes: "--quiet",
    packages: { Chromium: "--cask google-chrome", PostgreSQL: "postgresql@17" },
  },
};

/** Debian's package would create a system cluster and start it on a TCP port. This switches that off meanwhile. */
const DROP_IN_FOLDER = "/etc/postgresql-common/createcluster.d";
const WITHOUT_SYSTEM_CLUSTER = [
  `trap 'rm -f ${DROP_IN_FOLDER}/walkon.conf' EXIT`,
  "trap 'exit 1' HUP INT TERM",
  `mkdir -p ${DROP_IN_FOLDER}`,
  `echo 'create_main_cluster = false' | tee ${DROP_IN_FOLDER}/walkon.conf >/dev/null`,
];

/** How this machine installs the software, if it has a known package manager. */
export async function installationOf(software: Software): Promise<Installation | undefined> {
  for (const [name, { install, yes, packages }] of Object.entries(MANAGERS)) {
    if (!(await which(name, { nothrow: true }))) continue;
    const line = `${name} ${install} ${yes} ${packages[software]}`;
    return {
      command: `${name} ${install} ${packages[software]}`,
      unattended: name === "apt-get" ? [...beforeAptInstall(software), line].join("; ") : line,
      needsRoot: name !== "brew",
    };
  }
  return undefined;
}

function beforeAptInstall(software: Software): string[] {
  return [
    "export DEBIAN_FRONTEND=noninteractive",
    "apt-get update",
    ...(software === "PostgreSQL" ? WITHOUT_SYSTEM_CLUSTER : []),
  ];
}
