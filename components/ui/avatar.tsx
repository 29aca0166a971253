import { clsx } from "clsx";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./badge";

/** Decoration, for a place where the name is written out as well. */
export function Avatar({ name, tone = "accent" }: { name: string; tone?: Tone }): ReactNode {
  return (
    <span
      aria-hidden
      className={clsx(
        "grid size-6 shrink-0 place-items-center rounded-full font-semibold text-xs uppercase",
        TONES[tone],
      )}
    >
      {[...name][0]}
    </span>
  );
}
