import { addDays } from "date-fns/addDays";
import { subMinutes } from "date-fns/subMinutes";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { closeDb, db } from "@/lib/db/client";
import { admin, race, refusal } from "../testing/fixtures";
import { acceptInvite } from "./accept-invite";
import { personActor, tokenActor } from "./actors";
import { bootstrap } from "./bootstrap";
import { createFirstAdmin } from "./create-first-admin";
import { createToken } from "./create-token";
import { getInvite } from "./get-invite";
import { getSetupState } from "./get-setup-state";
import { invitePerson } from "./invite-person";
import { listPeople } from "./list-people";
import { listTokens } from "./list-tokens";
import { revokeToken } from "./revoke-token";
import { verifyPassword } from "./verify-password";
import { withdrawInvite } from "./withdraw-invite";

afterAll(closeDb);
beforeEach(() => db().$executeRaw`TRUNCATE "Person", "Invite", "Token", "SignInAttempts" CASCADE`);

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
    const session = await verifyPassword(null, { email: " ANN@example.com", password });
    expect(await personActor(session)).toMatchObject({ name: email, role: "admin" });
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
    expect(await listTokens(admin, {})).toContainEqual(listed);
    expect(await tokenActor(token)).toMatchObject({ kind: "token", name: "CI", role: "operator" });
    await revokeToken(admin, listed);
    expect(await tokenActor(token)).toBeNull();
  });

  test("a token expires after 90 days, unless it was made to last", async () => {
    const lasting = await createToken(admin, { name: "Lasting", role: "viewer", expiresInDays: null });
    expect(lasting.expiresAt).toBeNull();
    const { id, token, createdAt, expiresAt } = await createToken(admin, { name: "CI", role: "viewer" });
    expect(Date.parse(expiresAt)).toBeCloseTo(addDays(createdAt, 90).getTime(), -6);
    await db().token.update({ where: { id }, data: { expiresAt: subMinutes(new Date(), 1) } });
    expect(await tokenActor(token)).toBeNull();
    expect(await listTokens(admin, {})).toMatchObject([{ state: "expired", lastUsedAt: null }, { state: "active" }]);
  });

  test("a use is written down once a minute", async () => {
    const { token } = await createToken(admin, { name: "CI", role: "viewer" });
    const noted = async (lastUsedAt) => {
      await db().token.updateMany({ data: { lastUsedAt } });
      await tokenActor(token);
      return (await listTokens(admin, {}))[0].lastUsedAt !== (lastUsedAt?.toISOString() ?? null);
    };
    expect(await noted(null)).toBe(true);
    expect(await noted(subMinutes(new Date(), 0.1))).toBe(false);
    expect(await noted(subMinutes(new Date(), 2))).toBe(true);
  });
});

describe("an invite", () => {
  const invite = async () => (await invitePerson(admin, { email, role: "reviewer" })).code;

  test("creates its person once, with its role", async () => {
    const code = await invite();
    expect(await listPeople(admin, {})).toMatchObject({ people: [], invites: [{ email }] });
    expect(await getInvite(null, { code })).toEqual({ state: "invitation", email, role: "reviewer" });
    expect(await acceptInvite(null, { code, password })).toMatchObject({ email, role: "reviewer" });
    await expect(acceptInvite(null, { code, password })).rejects.toMatchObject(DEAD_LINK);
    await expect(invite()).rejects.toMatchObject(refusal("conflict", "email"));
  });

  test("dies when it is replaced or expires", async () => {
    const [replaced, code] = [await invite(), await invite()];
    await expect(acceptInvite(null, { code: replaced, password })).rejects.toMatchObject(DEAD_LINK);
    await db().invite.updateMany({ data: { expiresAt: subMinutes(new Date(), 1) } });
    expect(await getInvite(null, { code })).toEqual({ state: "expired" });
    await expect(acceptInvite(null, { code, password })).rejects.toMatchObject(DEAD_LINK);
  });

  test("dies when it is withdrawn", async () => {
    const code = await invite();
    await withdrawInvite(admin, { email });
    expect(await getInvite(null, { code })).toEqual({ state: "unknown" });
    await expect(withdrawInvite(admin, { email })).rejects.toMatchObject({ code: "not_found" });
  });

  test("is no set-up code, nor the other way round", async () => {
    const { setupCode: code } = await bootstrap({});
    await expect(acceptInvite(null, { code, password })).rejects.toMatchObject(DEAD_LINK);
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
  const guesses = (count, email, knownAs?) =>
    race(Array.from({ length: count }, () => verifyPassword(null, { email, password: "wrong", knownAs })));

  test.each([email, "nobody@example.com"])("%s gets ten guesses, even when they come at once", async (guessed) => {
    await bootstrap({ email, password });
    expect(await guesses(12, guessed)).toEqual([
      ...Array(2).fill("rate_limited"),
      ...Array(10).fill("unauthenticated"),
    ]);
  });

  test("a stranger's guesses do not bar a known browser, which has a limit of its own", async () => {
    await bootstrap({ email, password });
    expect(await guesses(11, email, "stranger@example.com")).toContain("rate_limited");
    await verifyPassword(null, { email, password, knownAs: email });
    expect(await guesses(1, email)).toEqual(["rate_limited"]);
    expect(await guesses(11, email, email)).toContain("rate_limited");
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
