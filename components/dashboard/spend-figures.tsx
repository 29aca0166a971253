import type { ReactNode } from "react";
import { formatCost } from "@/components/runs/run-wording";
import { counted } from "@/components/ui/wording";
import type { Trends } from "@/lib/domain/views/trends";
import { Figure, Figures } from "./figures";

const NO_VALUE = "–";

function spendDetail({ total, runs, reviews }: Trends["spend"]): string {
  if (total.usd !== null) return `Runs ${formatCost(runs.usd)} · reviews ${formatCost(reviews.usd)}`;
  const known = total.knownUsd > 0 ? ` ${formatCost(total.knownUsd)} went to the others.` : "";
  return `A model has no known price.${known}`;
}

function Agreement({ agreed, disagreed }: Trends["agreement"]): ReactNode {
  const decided = agreed + disagreed;
  return (
    <Figure
      label="People agree with the reviewer model"
      value={decided > 0 ? `${Math.round((100 * agreed) / decided)}%` : NO_VALUE}
      isMuted={decided === 0}
    >
      {decided > 0
        ? `${agreed.toLocaleString("en")} of ${counted(decided, "verdict")} that a person decided on`
        : "Nobody has decided on one of its verdicts yet"}
    </Figure>
  );
}

export function SpendFigures({ trends }: { trends: Trends }): ReactNode {
  const { spend, confirmedCount, usdPerConfirmed, agreement } = trends;
  return (
    <Figures className="sm:grid-cols-3">
      <Figure label="Spend" value={formatCost(spend.total.usd)} isMuted={spend.total.usd === null}>
        {spendDetail(spend)}
      </Figure>
      <Figure
        label="Cost per confirmed finding"
        value={confirmedCount > 0 ? formatCost(usdPerConfirmed) : NO_VALUE}
        isMuted={usdPerConfirmed === null}
      >
        {counted(confirmedCount, "finding")} confirmed
      </Figure>
      <Agreement {...agreement} />
    </Figures>
  );
}
