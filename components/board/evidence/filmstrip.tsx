import { clsx } from "clsx";
import { ChevronLeft, ChevronRight, ImageOff } from "lucide-react";
import type { ReactNode } from "react";
import { Picture } from "@/components/record/picture";
import { screenshotPath } from "@/components/record/screenshot-path";
import { Untrusted } from "@/components/record/untrusted";
import type { Evidence } from "@/lib/domain/views/finding";
import { type Command, KEYS, useKey } from "../keys";
import { framesAround } from "./frames";

type PathProps = { evidence: Evidence; shown: number; onShow: (n: number) => void };

type ArrowProps = { command: Command; to: number | undefined; onShow: PathProps["onShow"]; children: ReactNode };

function Arrow({ command, to, onShow, children }: ArrowProps): ReactNode {
  const { does, key } = KEYS[command];
  const go = (): void => {
    if (to) onShow(to);
  };
  useKey(command, go);
  return (
    <button
      type="button"
      aria-label={does}
      aria-keyshortcuts={key}
      title={`${does} (${key})`}
      disabled={!to}
      onClick={go}
      className="mb-5 grid w-6 shrink-0 place-items-center rounded-md text-muted enabled:hover:bg-sunken disabled:opacity-30"
    >
      {children}
    </button>
  );
}

export function Filmstrip({ evidence: { sighting, path }, shown, onShow }: PathProps): ReactNode {
  const position = path.findIndex(({ n }) => n === shown);
  return (
    <div className="flex gap-1">
      <Arrow command="earlierStep" to={path[position - 1]?.n} onShow={onShow}>
        <ChevronLeft />
      </Arrow>
      <ol aria-label="Filmstrip" className="grid flex-1 grid-cols-6 gap-1.5">
        {framesAround(path, shown).map(({ n, hasScreenshot }) => (
          <li key={n}>
            <button
              type="button"
              aria-current={n === shown}
              onClick={() => onShow(n)}
              className="group block w-full rounded"
            >
              <span className="relative grid aspect-[16/10] place-items-center overflow-hidden rounded border bg-sunken text-muted group-hover:border-line-strong group-aria-[current=true]:border-accent-solid group-aria-[current=true]:ring-1 group-aria-[current=true]:ring-accent-solid">
                {hasScreenshot ? <Picture src={screenshotPath(sighting.runId, n)} alt="" /> : <ImageOff />}
              </span>
              <span
                className={clsx(
                  "block truncate text-[0.6875rem] tabular-nums",
                  sighting.steps.includes(n) ? "font-medium text-accent" : "text-muted",
                )}
              >
                <span className="sr-only">Step </span>
                {n}
                {sighting.steps.includes(n) && <span className="max-sm:sr-only"> cited</span>}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <Arrow command="laterStep" to={path[position + 1]?.n} onShow={onShow}>
        <ChevronRight />
      </Arrow>
    </div>
  );
}

export function PathList({ evidence: { sighting, path }, shown, onShow }: PathProps): ReactNode {
  return (
    <ol aria-label="Path">
      {path.map(({ n, action, failed }) => (
        <li key={n}>
          <button
            type="button"
            aria-current={n === shown}
            onClick={() => onShow(n)}
            className="flex w-full gap-2.5 overflow-hidden rounded-md px-2 py-1 text-left hover:bg-canvas aria-[current=true]:bg-sunken"
          >
            <span className="w-6 shrink-0 text-right text-muted tabular-nums">{n}</span>
            <Untrusted text={action} className="flex-1" />
            {failed && <span className="shrink-0 text-warning">not done</span>}
            {sighting.steps.includes(n) && <span className="shrink-0 text-accent">cited</span>}
          </button>
        </li>
      ))}
    </ol>
  );
}
