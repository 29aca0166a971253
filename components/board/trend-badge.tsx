import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { sentenceCase } from "@/components/ui/wording";
import type { Trend } from "@/lib/domain/views/finding";

const TONES: Record<Trend, Tone> = { new: "accent", ongoing: "neutral", regressed: "danger" };

export function TrendBadge({ trend }: { trend: Trend }): ReactNode {
  return <Badge tone={TONES[trend]}>{sentenceCase(trend)}</Badge>;
}
