import { test as base, expect } from "@playwright/test";
import { type Provider, startProvider } from "@/canary/provider/start-provider";
import { startWalkon, type Walkon } from "@/lib/cli/testing/start-walkon";
import { ADMIN, open, signIn } from "./steps";

const TOKEN = "an-admin-token-for-the-end-to-end-tests";

export function providerSettings(provider: Provider) {
  return { ANTHROPIC_API_KEY: provider.apiKey, ANTHROPIC_BASE_URL: provider.url };
}

/** A POST when given a body, else a GET. */
export type Api = (path: string, body?: object) => ReturnType<Response["json"]>;

/** Fails a test in which Walkon's pages throw or break their Content-Security-Policy. */
export const strictTest = base.extend<object, { provider: Provider }>({
  provider: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const provider = await startProvider({ script: [] });
      await use(provider);
      await provider.close();
    },
    { scope: "worker" },
  ],
  context: async ({ context }, use) => {
    const complaints: string[] = [];
    context.on("weberror", (error) => complaints.push(error.error().message));
    await context.exposeFunction("reportViolation", (text: string) => complaints.push(text));
    await context.addInitScript(
      `addEventListener("securitypolicyviolation", (event) => reportViolation(event.violatedDirective + " " + event.blockedURI))`,
    );
    await use(context);
    expect(complaints).toEqual([]);
  },
});

/** One Walkon with a provider, shared by the tests, and a page on which its admin is signed in. */
export const test = strictTest.extend<object, { walkon: Walkon; api: Api }>({
  walkon: [
    async ({ provider }, use) => {
      const admin = { WALKON_INIT_EMAIL: ADMIN.email, WALKON_INIT_PASSWORD: ADMIN.password, WALKON_INIT_TOKEN: TOKEN };
      const walkon = await startWalkon({ env: { ...admin, ...providerSettings(provider) } });
      await use(walkon);
      await walkon.stop();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  api: [
    async ({ walkon }, use) => {
      await use(async (path, body) => {
        const response = await fetch(`${walkon.url}/api/v1${path}`, {
          method: body ? "POST" : "GET",
          headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" },
          body: JSON.stringify(body),
        });
        const answer = await response.json();
        expect(answer.error).toBeUndefined();
        return answer;
      });
    },
    { scope: "worker" },
  ],
  baseURL: ({ walkon }, use) => use(walkon.url),
  page: async ({ page }, use) => {
    await open(page, "/sign-in");
    await signIn(page, ADMIN);
    await use(page);
  },
});
