"use client";

import { useMutation } from "@tanstack/react-query";
import { PlugZap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { checkConnectionAction } from "@/app/(app)/targets/actions";
import { unwrap } from "@/components/data/unwrap";
import { AllowButton } from "@/components/record/allow-button";
import { EventNotice } from "@/components/record/event-notice";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { showFailure } from "@/components/ui/show-failure";
import type { RunEvent } from "@/lib/domain/record";
import type { CheckedConnection } from "@/lib/domain/views/target";
import { CheckResult } from "./check-result";
import { CredentialResults } from "./credential-results";
import { type TargetValues, toTargetInput } from "./target-values";

type OnAllow = { onAllow: (event: RunEvent) => void };

function Report({ report, onAllow }: OnAllow & { report: CheckedConnection }): ReactNode {
  const [allowed, setAllowed] = useState<RunEvent[]>([]);

  function allow(event: RunEvent): void {
    onAllow(event);
    setAllowed([...allowed, event]);
  }

  return (
    <div className="space-y-3">
      {report.warning && <Notice tone="warning">{report.warning}</Notice>}
      <CheckResult screenshot={report.screenshot} label="Screenshot of the base URL">
        <Notice tone={report.loaded ? "success" : "danger"} title={report.loaded ? "Connected" : "Could not connect"}>
          <Untrusted text={report.message} />
        </Notice>
        {report.loaded && (
          <UntrustedFrame label="Title and address">
            <Untrusted text={report.title} className="block" />
            <Untrusted text={report.url} className="block" />
          </UntrustedFrame>
        )}
      </CheckResult>
      <CredentialResults report={report} />
      {report.blocked.map((event, index) => (
        <EventNotice
          key={index}
          event={event}
          action={
            <AllowButton
              event={event}
              onAllow={() => allow(event)}
              allowedNote={allowed.includes(event) && "Added to the form. Save to keep it."}
            />
          }
        />
      ))}
    </div>
  );
}

export function ConnectionCheck({ onAllow }: OnAllow): ReactNode {
  const form = useFormContext<TargetValues>();
  const signsIn = useWatch<TargetValues, "signIn.accounts">({ name: "signIn.accounts" }).length > 0;
  const check = useMutation<CheckedConnection, Error, HTMLFormElement | null>({
    mutationFn: () => unwrap(checkConnectionAction(toTargetInput(form.getValues()))),
    onMutate: () => form.clearErrors(),
    onError: (error, element) => element && showFailure(form, element, error),
  });
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <Button icon={<PlugZap />} busy={check.isPending} onClick={(event) => check.mutate(event.currentTarget.form)}>
          Check connection
        </Button>
        <p role="status" className="text-muted text-xs">
          {check.isPending
            ? `Opening the base URL${signsIn ? " and signing in with each account" : ""}…`
            : `Opens the base URL with these settings${signsIn ? ", tries each account" : ""} and lists what is blocked.`}
        </p>
      </div>
      {check.data && <Report report={check.data} onAllow={onAllow} />}
    </div>
  );
}
