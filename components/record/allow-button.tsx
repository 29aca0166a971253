"use client";

import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useCan } from "@/components/shell/can";
import { Button } from "@/components/ui/button";
import type { RunEvent } from "@/lib/domain/record";
import { Untrusted } from "./untrusted";

/** What allowing would add to the target, in full, since the page under test proposed it. */
function describeAllowance({ allowHost, allowWrite }: RunEvent): string | undefined {
  if (allowHost) return `${allowHost.host} (${allowHost.access})`;
  if (!allowWrite) return undefined;
  const on = allowWrite.host ? ` on ${allowWrite.host}` : "";
  if (allowWrite.kind === "server_action") return `server action ${allowWrite.id}${on}`;
  return `${allowWrite.kind === "socket" ? "WebSocket" : allowWrite.method} ${allowWrite.path}${on}`;
}

type AllowButtonProps = { event: RunEvent; onAllow: () => void; busy?: boolean; allowedNote?: string | false };

export function AllowButton({ event, onAllow, busy, allowedNote }: AllowButtonProps): ReactNode {
  const mayAllow = useCan("target.allow_blocked");
  const allowance = describeAllowance(event);
  if (!allowance) return null;
  if (allowedNote) {
    return (
      <p className="flex items-center gap-1.5 font-medium text-success text-xs">
        <Check /> {allowedNote}
      </p>
    );
  }
  return (
    <p className="flex items-center gap-2 text-xs">
      {mayAllow ? (
        <Button size="small" busy={busy} onClick={onAllow} aria-label={`Allow ${allowance}`}>
          Allow
        </Button>
      ) : (
        <span className="text-muted">An admin can allow</span>
      )}
      <Untrusted text={allowance} className="font-mono" />
    </p>
  );
}
