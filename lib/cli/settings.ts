import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { parse } from "dotenv";
import { WalkonError } from "@/lib/domain/errors";
import { type Settings, settingsSchema } from "@/lib/domain/settings";
import { codeOf } from "./fail";

export type Variables = Record<string, string | undefined>;

/** The environment over `folder`'s .env, with paths made absolute. Nothing is copied into `process.env`. */
export function loadSettings(environment: Variables = process.env, folder: string = process.cwd()): Settings {
  const fromEnvironment = withValues(environment);
  const fromFile = withValues(readDotenv(resolve(folder, ".env")));
  const { data, error } = settingsSchema.safeParse({ ...fromFile, ...fromEnvironment });
  if (error) {
    // Values stay out of the message, as any of them can be a secret.
    const problems = new Map(error.issues.map(({ path, message }) => [String(path[0]), message]));
    const sentences = [...problems].map(([name, message]) => {
      const isFromFile = name in fromFile && !(name in fromEnvironment);
      return `${name}${isFromFile ? " in .env" : ""} ${message}.`;
    });
    throw new WalkonError("invalid_input", sentences.join(" "));
  }
  // No shell expands the ~ of a path in .env.
  const absolute = (path: string): string => resolve(folder, path.replace(/^~(?=\/|$)/, homedir));
  const browser = data.WALKON_BROWSER;
  return {
    ...data,
    WALKON_DATA_DIR: absolute(data.WALKON_DATA_DIR),
    WALKON_BROWSER: browser?.includes("/") ? absolute(browser) : browser,
  };
}

export function withValues(variables: Variables): Variables {
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value?.trim()));
}

export function readDotenv(path: string): Variables {
  let text: string;
  try {
    text = readFileSync(path, "utf8");
  } catch (error) {
    if (codeOf(error) === "ENOENT") return {};
    throw new WalkonError("invalid_input", `Cannot read ${path} (${codeOf(error)}).`);
  }
  if (text.includes("\0")) throw new WalkonError("invalid_input", `${path} is not UTF-8 text. Save it as UTF-8.`);
  return parse(text);
}
