"use client";

import { clsx } from "clsx";
import { ImageOff, Maximize2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { type Box, Picture } from "./picture";

type ScreenshotProps = { src: string | undefined; label: string; outline?: Box; className?: string };

export function Screenshot({ src, label, outline, className }: ScreenshotProps): ReactNode {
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
        <Picture key={src} src={src} alt={label} outline={outline} />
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
          <div className="relative h-[78dvh] rounded-md bg-sunken">
            <Picture src={src} alt={label} outline={outline} />
          </div>
        </Dialog>
      )}
    </>
  );
}
