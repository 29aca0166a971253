import { Compass, LoaderCircle, Repeat, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { sentenceCase } from "@/components/ui/wording";
import type { BatchResult } from "@/lib/domain/batch";
import type { FindingStatus, Severity } from "@/lib/domain/finding";
import type { DriverName, Outcome } from "@/lib/domain/record";
import type { RunStatus } from "@/lib/domain/views/run";

type State = Severity | FindingStatus | Outcome | BatchResult | RunStatus;

const STATE_TONES: Partial<Record<State, Tone>> = {
  high: "danger",
  failed: "danger",
  errored: "danger",
  medium: "warning",
  stuck: "warning",
  budget_exhausted: "warning",
  timed_out: "warning",
  sign_in_failed: "warning",
  provider_filtered: "warning",
  interrupted: "warning",
  incomplete: "warning",
  running: "accent",
  needs_review: "accent",
  confirmed: "accent",
  completed: "success",
  passed: "success",
  fixed: "success",
};

export function StateBadge({ state }: { state: State }): ReactNode {
  return (
    <Badge tone={STATE_TONES[state]}>
      {state === "running" && <LoaderCircle className="motion-safe:animate-spin" />}
      {sentenceCase(state)}
    </Badge>
  );
}

const DRIVER_ICONS = { model: Sparkles, explorer: Compass, replay: Repeat };

export function DriverBadge({ driver }: { driver: DriverName | null }): ReactNode {
  if (!driver) return <Badge>No driver yet</Badge>;
  const Icon = DRIVER_ICONS[driver];
  return (
    <Badge>
      <Icon />
      {sentenceCase(driver)}
    </Badge>
  );
}
