import type { ReactNode } from "react";
import type { Tone } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import type { EventKind, RunEvent } from "@/lib/domain/record";
import { Untrusted, UntrustedFrame } from "./untrusted";

const EVENTS: Record<EventKind, { title: string; tone: Tone; author?: "model" }> = {
  suspected_injection: { title: "Suspected injection", tone: "warning" },
  off_origin_blocked: { title: "Request blocked", tone: "neutral" },
  write_blocked: { title: "Write blocked", tone: "neutral" },
  uncited_finding: { title: "Uncited finding dropped", tone: "neutral", author: "model" },
  sighting_set_aside: { title: "Sighting set aside", tone: "neutral", author: "model" },
  secret_refused: { title: "Secret refused", tone: "warning" },
  provider_filtered: { title: "The provider refused", tone: "warning", author: "model" },
  provider_retry: { title: "Provider call retried", tone: "neutral", author: "model" },
  malformed_call: { title: "Malformed tool call", tone: "neutral", author: "model" },
  address_refused: { title: "Address refused", tone: "neutral", author: "model" },
  target_unreachable: { title: "Target unreachable", tone: "warning" },
  limit_reached: { title: "Limit reached", tone: "warning" },
};

export function EventNotice({ event, action }: { event: RunEvent; action?: ReactNode }): ReactNode {
  const { title, tone, author } = EVENTS[event.kind];
  const notes = [event.confidence && `${event.confidence} confidence`, event.count && `${event.count} more not kept`];
  return (
    <Notice tone={tone} title={[title, ...notes].filter(Boolean).join(" · ")}>
      <div className="space-y-2">
        <p>
          <Untrusted text={event.detail} />
        </p>
        {event.untrustedExtract && (
          <UntrustedFrame label={event.source ? `Found in: ${event.source}` : "Extract"} author={author}>
            <Untrusted text={event.untrustedExtract} />
          </UntrustedFrame>
        )}
        {action}
      </div>
    </Notice>
  );
}
