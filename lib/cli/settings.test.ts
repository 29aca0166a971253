import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/lib/db/testing/temporary-folder";
import { settingsSchema } from "@/lib/domain/settings";
import { inPackage } from "./package-root";
import { loadSettings } from "./settings";

function withDotenv(content: string | Buffer, folder = temporaryFolder()) {
  writeFileSync(join(folder, ".env"), content);
  return folder;
}

test("no setting is required", () => {
  const folder = temporaryFolder();
  expect(loadSettings({}, folder)).toMatchObject({
    PORT: 4310,
    WALKON_HOST: "127.0.0.1",
    WALKON_DATA_DIR: join(folder, ".walkon"),
  });
});

test("a real variable wins, an empty one counts as unset, and .env stays out of the environment", () => {
  const folder = withDotenv("PORT=1111\nWALKON_MODEL=from-file\nDATABASE_URL=\nWALKON_DATA_DIR=~/data");
  expect(loadSettings({ PORT: "2222", WALKON_MODEL: "" }, folder)).toMatchObject({
    PORT: 2222,
    WALKON_MODEL: "from-file",
    WALKON_DATA_DIR: join(homedir(), "data"),
  });
  expect(process.env.WALKON_MODEL).not.toBe("from-file");
});

test("a .env reads the same however it was saved", () => {
  const folder = temporaryFolder();
  const style = fc.record({
    bom: fc.constantFrom("", "\uFEFF"),
    prefix: fc.constantFrom("", "export ", "  "),
    equals: fc.constantFrom("=", " = "),
    quote: fc.constantFrom("", '"', "'"),
    suffix: fc.constantFrom("", " ", " # why"),
    newline: fc.constantFrom("\n", "\r\n", "\n\n"),
  });
  fc.assert(
    fc.property(
      style,
      fc.stringMatching(/^[\w$=+/é-]{1,20}$/),
      ({ bom, prefix, equals, quote, suffix, newline }, key) => {
        const line = (name: string, value: string) => prefix + name + equals + quote + value + quote + suffix + newline;
        withDotenv(bom + line("PORT", "5000") + line("ANTHROPIC_API_KEY", key), folder);
        expect(loadSettings({}, folder)).toMatchObject({ PORT: 5000, ANTHROPIC_API_KEY: key });
      },
    ),
    { seed: 1 },
  );
});

test("bad settings are named on one line, with where they came from and without their values", () => {
  const folder = withDotenv("WALKON_INIT_TOKEN=too-short");
  expect(() => loadSettings({ PORT: "http" }, folder)).toThrow(
    /^PORT must be a whole number from 1 to 65535\. WALKON_INIT_TOKEN in \.env must have at least 32 characters\.$/,
  );
});

test("a UTF-16 .env is refused, not ignored", () => {
  expect(() => loadSettings({}, withDotenv(Buffer.from("\uFEFFPORT=5000", "utf16le")))).toThrow(/Save it as UTF-8/);
});

test.each([".env.example", "docs/operations.md"])("%s lists every setting", (file) => {
  const text = readFileSync(inPackage(file), "utf8");
  expect(Object.keys(settingsSchema.shape).filter((name) => !text.includes(name))).toEqual([]);
});
