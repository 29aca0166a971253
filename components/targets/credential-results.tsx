import type { ReactNode } from "react";
import { Untrusted } from "@/components/record/untrusted";
import { Notice } from "@/components/ui/notice";
import type { ConnectionReport } from "@/lib/domain/record";
import { CheckResult } from "./check-result";

type Secret = ConnectionReport["secrets"][number];

const FAULTS: Record<Exclude<Secret["state"], "set">, { title: string; advice: string }> = {
  weak: {
    title: "is too weak to keep secret",
    advice: "It is a common word, so it is masked only where it was typed or sent. Runs work, but a model may read it.",
  },
  too_short: { title: "is too short", advice: "A secret needs at least 3 characters." },
  not_set: { title: "is not set", advice: "Add it to the worker’s .env, or list its name in WALKON_SECRETS." },
};

function SecretFault({ name, state }: Secret): ReactNode {
  if (state === "set") return null;
  return (
    <Notice tone={state === "weak" ? "warning" : "danger"} title={`${name} ${FAULTS[state].title}`}>
      {FAULTS[state].advice}
    </Notice>
  );
}

export function CredentialResults({ report }: { report: ConnectionReport }): ReactNode {
  return (
    <>
      {report.secrets.map((secret) => (
        <SecretFault key={secret.name} {...secret} />
      ))}
      {report.roles.map(({ role, signedIn, message, screenshot }) => (
        <CheckResult key={role} screenshot={screenshot} label={`Screenshot of the sign-in as ${role}`}>
          <Notice
            tone={signedIn ? "success" : "danger"}
            title={`${signedIn ? "Signed" : "Could not sign"} in as ${role}`}
          >
            <Untrusted text={message} />
          </Notice>
        </CheckResult>
      ))}
    </>
  );
}
