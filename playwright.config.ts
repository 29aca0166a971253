import { defineConfig } from "@playwright/test";
import { findBrowser } from "./lib/cli/find-browser";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  retries: 0,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: await findBrowser() },
  },
});
