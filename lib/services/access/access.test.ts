import { subMinutes } from "date-fns/subMinutes";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { closeDb, db } from "@/lib/db/client";
import { admin, race, refusal } from "../testing/fixtures";
import { acceptInvite } from "./accept-invite";
import { tokenActor } from "./actors";
import { bootstrap } from "./bootstrap";
import { createFirstAdmin } from "./create-first-admin";
import { createToken } from "./create-token";
import { getSetupState } from "./get-setup-state";
import { invitePerson } from "./invite-person";
import { listPeople } from "./list-people";
import { listTokens } from "./list-tokens";
import { revokeToken } from "./revoke-token";
import { verifyPassword } from "./verify-password";

afterAll(closeDb);
beforeEach(() => db().$executeRaw`TRUNCATE "Person", "Invite", "Token", "SignInAttempts"`);

const email = "ann@example.com";
const password = "correct horse";
const DEAD_LINK = refusal("not_found", "code");

describe("the first admin", () => {
  test("is created once by the set-up code, also under a race", async () => {
    const { setupCode: code } = await bootstrap({});
    expect(await getSetupState(null, {})).toEqual({ needsAdmin: true });
    const tries = ["a", "b", "c"].map((name) =>
      createFirstAdmin(null, { code, email: `${name}@example.com`, password }),
    );
    expect(await race(tries)).toEqual(["not_found", "not_found", "ok"]);
    expect((await listPeople(admin, {})).people).toMatchObject([{ role: "admin" }]);
    expect(await getSetupState(null, {})).toEqual({ needsAdmin: false });
    expect(await bootstrap({})).toEqual({});
  });

  test.each([{}, { email: "init@example.com", password }])("a code dies at the next start, with %o", async (init) => {
    const { setupCode: code } = await bootstrap({});
    await bootstrap(init);
    await expect(createFirstAdmin(null, { code, email, password })).rejects.toMatchObject(DEAD_LINK);
  });

  test("comes from the settings once, and a later start resets no password", async () => {
    const init = { email: "Ann@Example.com", password };
    expect(await Promise.all([bootstrap(init), bootstrap(init)])).toEqual([{}, {}]);
    await bootstrap({ email, password: "another password" });
    expect(await verifyPassword(null, { email: " ANN@example.com", password })).toMatchObject({ email, role: "admin" });
  });
});

describe("tokens", () => {
  const [first, second] = ["a".repeat(32), "b".repeat(32)];

  test("a changed init token replaces the old one, and a revoked one stays revoked", async () => {
    await bootstrap({ token: first });
    await bootstrap({ token: second });
    expect(await tokenActor(first)).toBeNull();
    await revokeToken(admin, await tokenActor(second));
    for (const token of [first, second]) await bootstrap({ token });
    expect([await tokenActor(first), await tokenActor(second)]).toEqual([null, null]);
  });

  test("a token has its role until it is revoked, and is shown once", async () => {
    const { token, ...listed } = await createToken(admin, { name: "CI", role: "operator" });
    await bootstrap({ token: first });
    expect(await tokenActor(token)).toMatchObject({ kind: "token", name: "CI", role: "operator" });
    expect(await listTokens(admin, {})).toContainEqual(listed);
    await revokeToken(admin, listed);
    expect(await tokenActor(token)).toBeNull();
  });
});

describe("an invite", () => {
  const invite = async () => (await invitePerson(admin, { email, role: "reviewer" })).code;

  test("creates its person once, with its role", async () => {
    const code = await invite();
    expect(await listPeople(admin, {})).toMatchObject({ people: [], invites: [{ email }] });
    expect(await acceptInvite(null, { code, password })).toMatchObject({ email, role: "reviewer" });
    await expect(acceptInvite(null, { code, password })).rejects.toMatchObject(DEAD_LINK);
    await expect(invite()).rejects.toMatchObject(refusal("conflict", "email"));
  });

  test("dies when it is replaced or expires", async () => {
    const [replaced, code] = [await invite(), await invite()];
    await expect(acceptInvite(null, { code: replaced, password })).rejects.toMatchObject(DEAD_LINK);
    await db().invite.updateMany({ data: { expiresAt: subMinutes(new Date(), 1) } });
    await expect(acceptInvite(null, { code, password })).rejects.toMatchObject(DEAD_LINK);
  });

  test("is no set-up code", async () => {
    await expect(createFirstAdmin(null, { code: await invite(), email, password })).rejects.toMatchObject(DEAD_LINK);
  });
});

test("no password, token or code is stored as it is", async () => {
  await bootstrap({ email, password });
  const { token } = await createToken(admin, { name: "CI", role: "viewer" });
  const { code } = await invitePerson(admin, { email: "bob@example.com", role: "viewer" });
  const stored = JSON.stringify([
    await db().person.findMany(),
    await db().token.findMany(),
    await db().invite.findMany(),
  ]);
  expect(stored).toContain("$argon2id$");
  for (const secret of [password, token, code]) expect(stored).not.toContain(secret);
});

describe("signing in", () => {
  const guesses = (count, email) =>
    race(Array.from({ length: count }, () => verifyPassword(null, { email, password: "wrong" })));

  test.each([email, "nobody@example.com"])("%s gets ten guesses, even when they come at once", async (guessed) => {
    await bootstrap({ email, password });
    expect(await guesses(12, guessed)).toEqual([
      ...Array(2).fill("rate_limited"),
      ...Array(10).fill("unauthenticated"),
    ]);
  });

  test("the limit lifts with time, and a success starts the count again", async () => {
    await bootstrap({ email, password });
    await guesses(10, email);
    await expect(verifyPassword(null, { email, password })).rejects.toMatchObject({ code: "rate_limited" });
    await db().signInAttempts.updateMany({ data: { since: subMinutes(new Date(), 16) } });
    await verifyPassword(null, { email, password });
    expect(await guesses(10, email)).not.toContain("rate_limited");
  });
});
