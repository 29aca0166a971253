import { SecretRefused } from "../secrets/secrets";
import { SignInFailed } from "../sign-in/form-sign-in";
import { accountOf, openSignedIn } from "../sign-in/open-signed-in";
import type { Run } from "./run";
import { RunOver } from "./run-over";

/** Gets a run ready for step 1: its secrets are there, its browser is open, and its persona is signed in. */
export async function start(run: Run): Promise<void> {
  const { target, persona } = run.settings;
  const account = accountOf(run, persona.role);
  try {
    run.secrets.requireAll(JSON.stringify([account, target.signIn.basicAuth, target.signIn.headers]));
  } catch (error) {
    if (!(error instanceof SecretRefused)) throw error;
    run.recorder.event({ kind: "secret_refused", detail: error.message });
    throw new RunOver("errored", `The run did not start: ${error.message}`);
  }
  try {
    await openSignedIn(run, run.session, account);
    // What the sign-in pages did is not the doing of step 1.
    run.takeIncidents();
  } catch (error) {
    if (error instanceof SignInFailed) await failSignIn(run, error.message);
    throw error;
  }
}

/** Ends the run with the page on which the sign-in failed as its last step. Nothing is filed from it. */
export async function failSignIn(run: Run, cause: string): Promise<never> {
  const role = run.settings.persona.role ?? "";
  const blocked = run.incidents.blocks.findLast(
    ({ purpose, method }) => purpose === "navigation" || (method !== "GET" && purpose !== "extra"),
  );
  const message = `Signing in as ${role} failed: ${cause}.${blocked ? ` ${blocked.refusal.detail}` : ""}`;
  run.recorder.filesFindings = false;
  await run.step({
    tool: "sign_in",
    input: { role },
    thought: "",
    act: async () => ({ action: message, failed: true }),
  });
  throw new RunOver("sign_in_failed", message);
}
