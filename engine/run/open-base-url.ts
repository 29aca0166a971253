import { ZodError } from "zod";
import { accessTo } from "@/lib/domain/allow-list";

import { OwnWrites } from "../sign-in/own-writes";
import { visit } from "../tools/visit";
import type { Run } from "./run";
import { RunOver } from "./run-over";
import { failSignIn } from "./start";
import type { TakenStep } from "./taken-step";

export async function visitStep(run: Run, url: string): Promise<TakenStep> {
  // The engine's own visits are not a persona's, which may have been denied the tool.
  const result = await visit.call({ url }, run);
  if (result instanceof ZodError || result.kind !== "step") throw new Error("An address could not be visited.");
  return result.step;
}

/** Why a step's navigation loaded nothing, if the gate knows. */
export function whyNotOpened({ incidents, isNewPage, sight }: TakenStep): string | undefined {
  if (isNewPage && sight.view.url !== "about:blank") return undefined;
  const report = incidents.reports.findLast(({ purpose, fate }) => purpose === "navigation" && fate !== "error_status");
  return report?.fate === "blocked" ? report.refusal.detail : report && "detail" in report ? report.detail : undefined;
}

function isBackAtSignIn({ settings: { target, persona } }: Run, { sight }: TakenStep): boolean {
  if (!persona.role) return false;
  const here = URL.parse(sight.view.url);
  const wasSentAway = here !== null && accessTo(here, target)[0] === "sign_in";
  const page = target.signIn.page && new URL(target.signIn.page, target.baseUrl);
  const isSignInPage = page ? page.pathname === here?.pathname : sight.view.url !== target.baseUrl;
  return wasSentAway || (isSignInPage && sight.view.lines.some(({ states }) => states.includes("password")));
}

/** Step 1 of every run. */
export async function openBaseUrl(run: Run): Promise<TakenStep> {
  const { baseUrl, personalData } = run.settings.target;
  const [invalid] =
    personalData.selectors.length > 0 ? await run.session.tab.ask("invalidSelectors", personalData.selectors) : [];
  // Going on would send a model what the selector was meant to hide.
  if (invalid) throw new RunOver("errored", `The target's personal data selector ${invalid} is not valid CSS.`);
  // An app that keeps its tokens in memory goes back to its identity provider at each load.
  const returns = new OwnWrites(run.settings.target);
  const open = (): Promise<TakenStep> => visitStep(run, baseUrl);
  const step = await (run.settings.persona.role
    ? run.session.gate.whileSigningIn((...write) => returns.includes(...write), open)
    : open());
  if (isBackAtSignIn(run, step))
    await failSignIn(run, "the app still asks to sign in, so the session did not hold or the saved state has expired");
  if (step.sight.view.url !== "about:blank") return step;
  throw new RunOver(
    "errored",
    `The target could not be opened: ${whyNotOpened(step) ?? "its base URL gave a download or an empty answer, not a page."}`,
  );
}
