import { describe, expect, test } from "vitest";
import { type Role, roleSchema } from "@/lib/domain/permissions";
import { actor } from "./testing/fixtures";

const modules = import.meta.glob(["./*/*.ts", "!./**/*.test.ts", "!./testing/*"], { eager: true });
const operations = Object.values(modules)
  .flatMap((exported) => Object.entries(exported))
  .filter(([, value]) => typeof value === "function" && "permission" in value);

const ROLES = roleSchema.options;
const tokens = (roles: Role[]) => roles.map((role) => `${role} token`);
const people = (roles: Role[]) => roles.map((role) => `${role} person`);
const both = (...roles: Role[]) => [...people(roles), ...tokens(roles)];

/** Written out by hand, so that it is a second opinion on the permission table. */
const ADMITTED = [
  [["nobody", ...both(...ROLES)], "acceptInvite createFirstAdmin getHealth getInvite getSetupState verifyPassword"],
  [both(...ROLES), "getBatch getCast getDashboard getFinding getRun getScreenshot getStep getTarget"],
  [both(...ROLES), "getBatchRoutes listBatches listCasts listFindings listRuns listTargets"],
  [both(...ROLES), "listAssignees"],
  [both("admin", "operator", "reviewer"), "decideFinding decideFindings reopenFinding undoDecision"],
  [both("admin", "operator", "reviewer"), "assignFinding commentOnFinding editFinding linkTicket"],
  [both("admin", "operator", "reviewer"), "mergeFindings splitFinding"],
  [people(["admin", "operator"]), "noteAsIntended"],
  [both("admin", "operator"), "archiveCast createCast restoreCast updateCast"],
  [both("admin", "operator"), "archiveTarget checkConnection createTarget restoreTarget updateTarget"],
  [both("admin", "operator"), "cancelBatch cancelRun startBatch tryDemo"],
  [both("admin"), "allowBlocked listSecretNames"],
  [both(...ROLES), "getTrends"],
  [people(ROLES), "changePassword getAccount"],
  [people(["admin"]), "disablePerson enablePerson resetPassword setRole withdrawInvite"],
  [people(["admin"]), "createToken invitePerson listPeople listTokens revokeToken"],
].flatMap(([callers, names]) => names.split(" ").map((name) => [name, callers]));

test("every operation is in the table of who may call it", () => {
  expect(operations.map(([name]) => name).sort()).toEqual(ADMITTED.map(([name]) => name).sort());
});

describe.each(operations)("%s", (name, operation) => {
  test("admits only its callers, and then checks their input", async () => {
    const admitted = Object.fromEntries(ADMITTED)[name];
    for (const caller of ["nobody", ...both(...ROLES)]) {
      const who = caller === "nobody" ? null : actor(...caller.split(" "));
      const refused = who ? "forbidden" : "unauthenticated";
      const code = admitted.includes(caller) ? "invalid_input" : refused;
      await expect(operation(who, "not an object"), caller).rejects.toMatchObject({ code });
    }
  });
});
