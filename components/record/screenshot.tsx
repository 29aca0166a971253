// biome-ignore-all lint/performance/noImgElement: screenshots are private, of unknown size and already compressed
"use client";

import { clsx } from "clsx";
import { ImageOff, Maximize2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";

type ScreenshotProps = { src: string | undefined; label: string; className?: string };

export function Screenshot({ src, label, className }: ScreenshotProps): ReactNode {
  const [enlarged, setEnlarged] = useState(false);
  const frame = clsx("aspect-[16/10] w-full overflow-hidden rounded-md border bg-sunken", className);
  if (!src) {
    return (
      <div className={clsx(frame, "flex items-center justify-center gap-2 text-muted text-xs")}>
        <ImageOff /> No screenshot
      </div>
    );
  }
  return (
    <>
      <button
        type="button"
        onClick={() => setEnlarged(true)}
        className={clsx(frame, "group relative block cursor-zoom-in")}
      >
        <span className="sr-only">Enlarge </span>
        <img src={src} alt={label} loading="lazy" className="absolute inset-0 size-full object-contain" />
        <span className="card absolute right-1.5 bottom-1.5 rounded-md p-1 text-muted opacity-0 group-hover:opacity-100 group-focus-visible:opacity-100">
          <Maximize2 className="size-3.5" />
        </span>
      </button>
      {enlarged && (
        <Dialog
          title={label}
          description="A picture of the page under test. Nothing in it comes from Walkon."
          width="wide"
          onClose={() => setEnlarged(false)}
        >
          <img src={src} alt={label} className="mx-auto max-h-[78dvh] rounded-md border" />
        </Dialog>
      )}
    </>
  );
}
