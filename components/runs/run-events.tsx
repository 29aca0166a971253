"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { allowBlockedAction } from "@/app/(app)/targets/actions";
import { unwrap } from "@/components/data/unwrap";
import { AllowButton } from "@/components/record/allow-button";
import { EventNotice } from "@/components/record/event-notice";
import type { RunEvent } from "@/lib/domain/record";

function AllowOnTarget({ slug, event }: { slug: string; event: RunEvent }): ReactNode {
  const { allowHost, allowWrite } = event;
  const allow = useMutation({ mutationFn: () => unwrap(allowBlockedAction({ slug, allowHost, allowWrite })) });
  return (
    <AllowButton
      event={event}
      busy={allow.isPending}
      onAllow={() => allow.mutate()}
      allowedNote={allow.isSuccess && `Allowed on ${slug} from the next run.`}
    />
  );
}

export function RunEvents({ target, events }: { target: string; events: RunEvent[] }): ReactNode {
  return events.map((event, index) => (
    <EventNotice key={index} event={event} action={<AllowOnTarget slug={target} event={event} />} />
  ));
}
