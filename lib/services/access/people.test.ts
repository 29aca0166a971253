import { subMinutes } from "date-fns/subMinutes";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { closeDb, db } from "@/lib/db/client";
import { admin, race, refusal } from "../testing/fixtures";
import { acceptInvite } from "./accept-invite";
import { personActor } from "./actors";
import { changePassword } from "./change-password";
import { disablePerson } from "./disable-person";
import { enablePerson } from "./enable-person";
import { getInvite } from "./get-invite";
import { invitePerson } from "./invite-person";
import { admitOidcAccount } from "./oidc";
import { resetPassword } from "./reset-password";
import { endSessions } from "./sessions";
import { setRole } from "./set-role";
import { verifyPassword } from "./verify-password";

const password = "correct horse";
const newPassword = "battery staple";
const email = "kim@example.com";
const signIn = (password) => verifyPassword(null, { email, password });

async function join(email, role) {
  const { code } = await invitePerson(admin, { email, role });
  const { id } = await acceptInvite(null, { code, password });
  const session = await verifyPassword(null, { email, password });
  return { id, session, actor: await personActor(session) };
}

let ann: Awaited<ReturnType<typeof join>>;
let kim: typeof ann;
afterAll(closeDb);
beforeEach(async () => {
  await db().person.deleteMany();
  await db().$executeRaw`TRUNCATE "Invite", "SignInAttempts"`;
  ann = await join("ann@example.com", "admin");
  kim = await join(email, "reviewer");
});

test("a changed role holds for a session that is already open", async () => {
  await setRole(admin, { id: kim.id, role: "viewer" });
  expect(await personActor(kim.session)).toMatchObject({ role: "viewer" });
});

test("a disabled person is out at once, and enabling brings back the password but no session", async () => {
  await disablePerson(admin, { id: kim.id });
  expect(await personActor(kim.session)).toBeNull();
  await expect(signIn(password)).rejects.toMatchObject({ code: "forbidden" });
  await expect(signIn("a guess")).rejects.toMatchObject({ code: "unauthenticated" });
  await expect(resetPassword(admin, { id: kim.id })).rejects.toMatchObject({ code: "forbidden" });
  await enablePerson(admin, { id: kim.id });
  expect(await personActor(kim.session)).toBeNull();
  expect(await personActor(await signIn(password))).toEqual(kim.actor);
});

describe("the last enabled admin", () => {
  test("stays, though a disabled admin exists", async () => {
    await disablePerson(admin, { id: kim.id });
    await setRole(admin, { id: kim.id, role: "admin" });
    await expect(disablePerson(admin, { id: ann.id })).rejects.toMatchObject({ code: "conflict" });
    await expect(setRole(admin, { id: ann.id, role: "viewer" })).rejects.toMatchObject({ code: "conflict" });
    expect(await personActor(ann.session)).toEqual(ann.actor);
  });

  test("stays when two admins remove each other at once", async () => {
    for (let round = 0; round < 10; round++) {
      await db().person.updateMany({ data: { role: "admin", disabledAt: null } });
      const both = [disablePerson(ann.actor, { id: kim.id }), setRole(admin, { id: ann.id, role: "viewer" })];
      expect(await race(both)).toEqual(["conflict", "ok"]);
    }
  });
});

describe("a reset", () => {
  test("closes the old ways in at once, and its link sets a password once without changing the role", async () => {
    const { code } = await resetPassword(ann.actor, { id: kim.id });
    expect(await personActor(kim.session)).toBeNull();
    await expect(signIn(password)).rejects.toMatchObject({ code: "unauthenticated" });
    await setRole(admin, { id: kim.id, role: "viewer" });
    expect(await getInvite(null, { code })).toMatchObject({ state: "reset", email });
    const uses = [1, 2].map(() => acceptInvite(null, { code, password: newPassword }));
    expect(await race(uses)).toEqual(["not_found", "ok"]);
    expect(await personActor(await signIn(newPassword))).toMatchObject({ id: kim.id, role: "viewer" });
  });

  test("loses its link when the person is disabled", async () => {
    const { code } = await resetPassword(ann.actor, { id: kim.id });
    await disablePerson(admin, { id: kim.id });
    expect(await getInvite(null, { code })).toEqual({ state: "unknown" });
  });

  test("is no way round one's own current password", async () => {
    await expect(resetPassword(ann.actor, { id: ann.id })).rejects.toMatchObject({ code: "conflict" });
    expect(await personActor(ann.session)).toEqual(ann.actor);
  });
});

describe("changing one's password", () => {
  const change = (currentPassword) => changePassword(kim.actor, { currentPassword, newPassword });

  test("takes the current one and ends every session", async () => {
    await expect(change("a guess")).rejects.toMatchObject(refusal("invalid_input", "currentPassword"));
    await change(password);
    expect(await personActor(kim.session)).toBeNull();
    expect(await race([signIn(password), signIn(newPassword)])).toEqual(["ok", "unauthenticated"]);
  });

  test("gives a stolen session ten guesses", async () => {
    await race(Array.from({ length: 10 }, () => change("a guess")));
    await expect(change(password)).rejects.toMatchObject({ code: "rate_limited" });
  });
});

test("signing out voids the cookie, and a void cookie signs nobody out", async () => {
  await endSessions(kim.session);
  expect(await personActor(kim.session)).toBeNull();
  const later = await signIn(password);
  await endSessions(kim.session);
  expect(await personActor(later)).toEqual(kim.actor);
});

describe("an OpenID Connect account", () => {
  const admit = async (claims, issuer = "https://id.example") =>
    personActor(await admitOidcAccount(issuer, { sub: "1", email, email_verified: true, ...claims }));

  test("is matched by email the first time, and by issuer and subject until a reset", async () => {
    expect(await admit({ email: "Kim@Example.com" })).toEqual(kim.actor);
    expect(await admit({ email: "ann@example.com", email_verified: false })).toEqual(kim.actor);
    await expect(admit({ sub: "2" })).rejects.toMatchObject({ code: "conflict" });
    await expect(admit({}, "https://other.example")).rejects.toMatchObject({ code: "conflict" });
    await resetPassword(admin, { id: kim.id });
    expect(await admit({ sub: "2" })).toEqual(kim.actor);
    await disablePerson(admin, { id: kim.id });
    await expect(admit({ sub: "2" })).rejects.toMatchObject({ code: "forbidden" });
  });

  test("needs a verified email that is exactly the person's", async () => {
    const unverified = [false, "false", undefined].map((email_verified) => ({ email_verified }));
    for (const claims of [...unverified, { email: undefined }, { email: "\u212Aim@example.com" }]) {
      await expect(admit(claims)).rejects.toMatchObject({ code: "unauthenticated" });
    }
  });

  test("needs an invite that is still open, and uses it up", async () => {
    const claims = { email: "new@example.com" };
    await expect(admit(claims)).rejects.toMatchObject({ code: "not_found" });
    await invitePerson(admin, { ...claims, role: "admin" });
    await db().invite.updateMany({ data: { expiresAt: subMinutes(new Date(), 1) } });
    await expect(admit(claims)).rejects.toMatchObject({ code: "not_found" });
    const { code } = await invitePerson(admin, { ...claims, role: "operator" });
    expect(await admit(claims)).toMatchObject({ name: claims.email, role: "operator" });
    expect(await getInvite(null, { code })).toEqual({ state: "unknown" });
    await expect(verifyPassword(null, { ...claims, password: "" })).rejects.toMatchObject({ code: "unauthenticated" });
  });
});
