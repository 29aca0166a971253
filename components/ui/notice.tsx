import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./badge";

const ICONS = { neutral: Info, accent: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

type NoticeProps = { tone?: Tone; title?: ReactNode; children: ReactNode };

export function Notice({ tone = "neutral", title, children }: NoticeProps): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx("flex gap-2.5 rounded-lg px-3 py-2.5", TONES[tone])}
    >
      <Icon className="mt-0.5" />
      <div className="wrap-anywhere min-w-0 flex-1">
        {title && <p className="font-medium">{title}</p>}
        <div className="text-ink">{children}</div>
      </div>
    </div>
  );
}
