import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";
import { settingsSchema } from "@/lib/domain/settings";
import { machineOf } from "./machine";

test("a machine offers what .env and WALKON_SECRETS name, a real variable wins, and Walkon's own are never offered", async () => {
  const folder = await temporaryFolder();
  const write = (till: string) =>
    writeFile(join(folder, ".env"), `\ufeffTILL='${till}'\r\nBOTH=file\r\nEMPTY=\r\nANTHROPIC_API_KEY=key\r\n`);
  await write("a #1");
  const environment = {
    BOTH: "real",
    LISTED: "listed",
    HOME: "/home/ann",
    DATABASE_URL: "postgres://",
    AUTH_SECRET: "auth",
  };
  const settings = settingsSchema.parse({ WALKON_SECRETS: "LISTED, DATABASE_URL,AUTH_SECRET,UNSET,constructor" });
  const machine = machineOf(settings, folder, environment);
  expect(machine.secretNames().map((name) => [name, machine.secret(name)])).toEqual([
    ["TILL", "a #1"],
    ["BOTH", "real"],
    ["LISTED", "listed"],
  ]);
  expect(["HOME", "DATABASE_URL", "ANTHROPIC_API_KEY"].map(machine.secret)).toEqual([undefined, undefined, undefined]);
  await write("changed");
  expect(machine.secret("TILL")).toBe("changed");
});
