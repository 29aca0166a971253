import { beforeEach, describe, expect, test, vi } from "vitest";
import { db, queue } from "@/lib/db/client";
import { CHECK_QUEUE } from "@/lib/db/queues";
import { actor, admin, newTarget, newWorker, refusal, uniqueSlug, withQueues } from "../testing/fixtures";
import { beat } from "../workers/heartbeat";
import { listSecretNames } from "../workers/list-secret-names";
import { allowBlocked } from "./allow-blocked";
import { archiveTarget } from "./archive-target";
import { checkConnection } from "./check-connection";
import { createTarget } from "./create-target";
import { getTarget } from "./get-target";
import { listTargets } from "./list-targets";
import { restoreTarget } from "./restore-target";
import { NO_CREDENTIALS } from "./secret-binding";
import { updateTarget } from "./update-target";

withQueues();
beforeEach(() => db().worker.deleteMany());

const operator = actor("operator");
const SIGN_IN = { page: "/login", accounts: [{ role: "editor", username: "ed", password: "{env:EDITOR_PASSWORD}" }] };

function fieldsOf({ id, version, isDemo, createdAt, updatedAt, archivedAt, secretStates, ...fields }) {
  return fields;
}

function edit(who, target, changes) {
  const opened = { currentSlug: target.slug, expectedVersion: target.version };
  return updateTarget(who, { ...fieldsOf(target), ...opened, ...changes });
}

test.each([
  ["secrets", ["PIN"]],
  ["secretHosts", ["other.example"]],
  ["signIn", SIGN_IN],
  ["sendScreenshots", true],
])("only an admin can set, or clear, %s", async (field, value) => {
  const forbidden = refusal("forbidden", field);
  const fields = { slug: uniqueSlug(), baseUrl: "shop.example", [field]: value };
  await expect(createTarget(operator, fields)).rejects.toMatchObject(forbidden);
  const target = await newTarget();
  await expect(edit(actor("operator", "token"), target, { [field]: value })).rejects.toMatchObject(forbidden);
  const bound = await edit(admin, target, { [field]: value });
  await expect(edit(operator, bound, NO_CREDENTIALS)).rejects.toMatchObject(forbidden);
});

describe.each([
  ["a secret", { secrets: ["PIN"] }],
  ["a saved state", { signIn: { accounts: [{ role: "editor", storageState: "editor.json" }] } }],
  ["a header", { signIn: { headers: [{ name: "x-bypass", value: "{env:BYPASS}" }] } }],
])("on a target with %s", (_, credentials) => {
  test.each(["slug", "baseUrl", "allow"])("only an admin can change %s", async (field) => {
    const { [field]: value } = { slug: uniqueSlug(), baseUrl: "other.example", allow: [{ host: "other.example" }] };
    const target = await newTarget(credentials);
    await expect(edit(operator, target, { [field]: value })).rejects.toMatchObject(refusal("forbidden", field));
    await edit(admin, target, { [field]: value });
  });

  test("only an admin can allow a blocked host, or restore it", async () => {
    const { slug } = await archiveTarget(operator, await newTarget(credentials));
    const allowHost = { host: "other.example" };
    await expect(allowBlocked(operator, { slug, allowHost })).rejects.toMatchObject({ code: "forbidden" });
    await expect(restoreTarget(operator, { slug })).rejects.toMatchObject({ code: "forbidden" });
    expect(await restoreTarget(admin, { slug })).toMatchObject({ archivedAt: null, allow: [] });
  });
});

test("an operator can change the rest, and all of a target without credentials", async () => {
  const asAFormSendsIt = { ...SIGN_IN, successText: undefined };
  await edit(operator, await newTarget({ signIn: SIGN_IN }), { notes: "Prices exclude tax.", signIn: asAFormSendsIt });
  const moved = await edit(operator, await newTarget(), { slug: uniqueSlug(), baseUrl: "other.example" });
  await restoreTarget(operator, await archiveTarget(operator, moved));
});

test("a demo target that is given a secret no longer follows the demo app", async () => {
  const target = await newTarget();
  await db().target.update({ where: { id: target.id }, data: { isDemo: true } });
  const noted = await edit(operator, target, { notes: "A demo." });
  expect(noted.isDemo).toBe(true);
  expect((await edit(admin, noted, { secrets: ["PIN"] })).isDemo).toBe(false);
});

test("a password in a token's place is refused without being repeated", async () => {
  const signIn = { ...SIGN_IN, accounts: [{ role: "editor", password: "hunter2-hunter2" }] };
  const error = await newTarget({ signIn }).catch((thrown) => thrown);
  expect(error).toMatchObject(refusal("invalid_input", "signIn.accounts.0.password"));
  expect(error.message).not.toContain("hunter2");
});

test("a target says which of its own names a live worker has, and only an admin learns the others", async () => {
  const target = await newTarget({ secrets: ["PIN"], signIn: SIGN_IN });
  const states = async () => (await getTarget(operator, target)).secretStates.map((s) => `${s.name} ${s.state}`);
  expect(await states()).toEqual(["PIN unknown", "EDITOR_PASSWORD unknown"]);
  const worker = await newWorker(null, ["PIN", "PAYROLL_KEY"]);
  expect(await states()).toEqual(["PIN set", "EDITOR_PASSWORD not_set"]);
  expect(JSON.stringify(await listTargets(operator, {}))).not.toContain("PAYROLL_KEY");
  expect(await listSecretNames(admin, {})).toEqual({ names: ["PAYROLL_KEY", "PIN"] });

  await beat({ ...worker, secretNames: ["EDITOR_PASSWORD"] });
  expect(await states()).toEqual(["PIN not_set", "EDITOR_PASSWORD set"]);
  await db().worker.updateMany({ data: { seenAt: new Date(0) } });
  expect(await states()).toEqual(["PIN unknown", "EDITOR_PASSWORD unknown"]);
});

describe("a connection check", () => {
  const REPORT = { loaded: true, message: "Loaded.", url: "", title: "", blocked: [], roles: [], secrets: [] };
  const savedTarget = async () => fieldsOf(await newTarget({ secrets: ["PIN"], signIn: SIGN_IN }));

  /** Takes the job off the queue as a worker would. */
  async function check(who, input) {
    await newWorker();
    const boss = await queue();
    const answer = checkConnection(who, input);
    const job = await vi.waitUntil(async () => (await boss.fetch(CHECK_QUEUE))[0], { timeout: 30_000 });
    await boss.complete(CHECK_QUEUE, job.id, REPORT);
    return { sent: job.data, seconds: job.expireInSeconds, warning: (await answer).warning };
  }

  test("carries the credentials for an admin, and for an operator where they point as saved", async () => {
    const saved = await savedTarget();
    const carried = { sent: { secrets: ["PIN"], signIn: SIGN_IN }, seconds: 90, warning: undefined };
    expect(await check(admin, { ...saved, slug: "", baseUrl: "other.example" })).toMatchObject(carried);
    expect(await check(operator, { ...saved, notes: "Changed." })).toMatchObject(carried);
    expect((await check(operator, { baseUrl: "other.example" })).warning).toBeUndefined();
  });

  test.each([
    { slug: "not-saved" },
    { baseUrl: "other.example" },
    { allow: [{ host: "other.example", access: "sign_in" }] },
    { secrets: ["PAYROLL_KEY"] },
    { secretHosts: ["other.example"] },
    { signIn: { ...SIGN_IN, page: "/comments" } },
  ])("leaves them out, and says so, when an operator sends %j", async (changes) => {
    const { sent, warning } = await check(operator, { ...(await savedTarget()), ...changes });
    expect(sent).toEqual(expect.objectContaining(NO_CREDENTIALS));
    expect(warning).toContain("without secrets and sign-in");
  });

  test("leaves them out for an operator on an archived target", async () => {
    const saved = await savedTarget();
    await archiveTarget(admin, saved);
    expect((await check(operator, saved)).sent).toEqual(expect.objectContaining(NO_CREDENTIALS));
  });
});
