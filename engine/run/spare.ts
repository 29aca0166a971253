import type { Traits } from "@/lib/domain/cast";
import { Session } from "../browser/session";
import { gateCredentials } from "../secrets/gate-credentials";
import { accountOf, openSignedIn } from "../sign-in/open-signed-in";
import { Incidents } from "./incidents";
import type { Run } from "./run";

export type Spare = {
  session: Session;
  /** What has happened in it since this was last called. None of it reaches the record. */
  takeIncidents(): Incidents;
};

/** With a `role`, it signs in as that account in place of sharing the persona's session. */
type Options = { traits?: Partial<Traits>; role?: string };

/**
 * A second browser context for the harness's own probing, signed in as the persona is. It can never write, whatever
 * the target allows, so neither the persona's page nor the app's data is disturbed. It closes with the run.
 */
export async function openSpare(run: Run, { traits, role }: Options = {}): Promise<Spare> {
  let incidents = new Incidents();
  const { options } = run.session;
  const session = new Session({
    ...options,
    target: { ...options.target, readOnly: true, writeExceptions: [] },
    traits: { ...options.traits, network: "fast", ...traits },
    credentials: gateCredentials({ target: options.target, secrets: run.secrets, mask: run.mask, isPersonas: false }),
    onReport: (report) => incidents.addReport(report),
    onHappening: (happening) => incidents.addHappening(happening),
  });
  run.session.closeWith(session);
  if (role) await openSignedIn(run, session, accountOf(run, role));
  else await session.open(await run.session.storageState());
  return {
    session,
    takeIncidents(): Incidents {
      const taken = incidents;
      incidents = new Incidents();
      return taken;
    },
  };
}
