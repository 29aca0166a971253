import { freePort } from "@/lib/cli/testing/launch";
import { startWalkon, type Walkon } from "@/lib/cli/testing/start-walkon";
import { strictTest } from "./fixtures";
import { startIssuer } from "./issuer";

/** A Walkon of the test's own, with no admin yet and with single sign-on. */
export const freshTest = strictTest.extend<{ issuer: Awaited<ReturnType<typeof startIssuer>>; walkon: Walkon }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => use(`http://127.0.0.1:${await freePort()}`),
  issuer: async ({ baseURL }, use) => {
    const issuer = await startIssuer(baseURL);
    await use(issuer);
    issuer.close();
  },
  walkon: [
    async ({ baseURL, issuer }, use) => {
      const walkon = await startWalkon({ env: { PORT: new URL(baseURL).port, ...issuer.settings } });
      await use(walkon);
      await walkon.stop();
    },
    { timeout: 300_000 },
  ],
});
