import { clsx } from "clsx";
import type { ReactNode } from "react";
import { sentenceCase } from "@/components/ui/wording";
import type { Movement } from "@/lib/domain/views/trends";

const FILLS: Record<Movement, string> = { new: "fill-accent", fixed: "fill-success", regressed: "fill-danger" };
const HEIGHT = 32;
/** A day with nothing is a mark on the baseline, and a day with one finding stands clear of it at any scale. */
const [EMPTY_BAR, LOWEST_BAR] = [1, 4];

const DAY = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

type DayChartProps = { movement: Movement; dates: string[]; counts: number[]; highest: number };

/** One bar a day. `highest` is the count that fills the height, shared by the charts of one target. */
export function DayChart({ movement, dates, counts, highest }: DayChartProps): ReactNode {
  const days = dates.map((date, index) => {
    const count = counts[index] ?? 0;
    const height = count > 0 ? Math.max(LOWEST_BAR, Math.round((HEIGHT * count) / highest)) : EMPTY_BAR;
    return { date, count, height, text: `${DAY.format(new Date(date))}: ${count}` };
  });
  const total = counts.reduce((sum, count) => sum + count, 0);
  const inWords = days.flatMap(({ count, text }) => (count > 0 ? [text] : [])).join(", ") || "none";
  return (
    <div className="min-w-0 space-y-1">
      <p className="whitespace-nowrap text-muted text-xs">
        <span className={clsx("font-semibold text-sm tabular-nums", total > 0 && "text-ink")}>
          {total.toLocaleString("en")}
        </span>{" "}
        {movement}
      </p>
      <svg
        role="img"
        aria-label={`${sentenceCase(movement)} findings by day: ${inWords}`}
        viewBox={`0 0 ${days.length} ${HEIGHT}`}
        preserveAspectRatio="none"
        height={HEIGHT}
        className="w-full"
      >
        {days.map(({ date, count, height, text }, x) => (
          <g key={date} className="group">
            <title>{text}</title>
            <rect x={x} width={1} height={HEIGHT} className="fill-transparent group-hover:fill-sunken" />
            <rect
              x={x + 0.15}
              y={HEIGHT - height}
              width={0.7}
              height={height}
              className={count > 0 ? FILLS[movement] : "fill-line-strong"}
            />
          </g>
        ))}
      </svg>
    </div>
  );
}
