import { expect } from "@playwright/test";
import { freshTest as test } from "./testing/fresh";
import { invite } from "./testing/people";
import { ADMIN, createAdmin, open } from "./testing/steps";

test("single sign-on admits those who exist or are invited, and nobody else", async ({ page, issuer, walkon }) => {
  const arrive = async (account, address = "/") => {
    await page.context().clearCookies();
    issuer.actAs(account && { email_verified: true, ...account });
    await open(page, address);
    await page.getByRole("button", { name: "Continue with single sign-on" }).click();
  };
  const signedInAs = page.getByRole("button", { name: "Account" });
  const refusal = page.getByRole("main").getByRole("alert");
  await createAdmin(page, walkon.setupLink);
  const link = await invite(page, "kim@example.com", "operator");

  await arrive({ sub: "kim", email: "Kim@example.com" }, link);
  await expect(signedInAs).toContainText("kim@example.comoperator");
  await arrive({ sub: "kim", email: "renamed@example.com" }, "/board?status=rejected");
  await expect(signedInAs).toContainText("kim@example.com");
  await expect(page).toHaveURL("/board?status=rejected");

  for (const [account, reason] of [
    [{ sub: "stranger", email: "stranger@example.com" }, "has been invited"],
    [{ sub: "stranger", email: ADMIN.email, email_verified: false }, "has not verified"],
    [{ sub: "stranger", email: "kim@example.com" }, "Another account"],
    [undefined, "cancelled"],
  ]) {
    await arrive(account);
    await expect(refusal).toContainText(reason);
    expect((await page.request.get("/api/v1/dashboard")).status()).toBe(401);
  }

  await arrive({ sub: "admin", email: ADMIN.email }, "/account");
  await expect(page.getByText("Uses a password and single sign-on")).toBeVisible();

  issuer.close();
  await arrive({ sub: "admin", email: ADMIN.email });
  await expect(refusal).toContainText("did not finish");
  expect(walkon.output()).not.toContain(issuer.settings.WALKON_OIDC_CLIENT_SECRET);
});
