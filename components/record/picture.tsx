"use client";

import { type ReactNode, useState } from "react";

/** In the pixels of the picture. */
export type Box = { x: number; y: number; width: number; height: number };

const OUTLINE_GAP = 5;

function Outline({ box, viewBox }: { box: Box; viewBox: string }): ReactNode {
  const around = {
    x: box.x - OUTLINE_GAP,
    y: box.y - OUTLINE_GAP,
    width: box.width + 2 * OUTLINE_GAP,
    height: box.height + 2 * OUTLINE_GAP,
    rx: OUTLINE_GAP,
    vectorEffect: "non-scaling-stroke",
  };
  // A view box is fitted as `object-contain` fits the image. Two strokes show on a page of any colour.
  return (
    <svg
      role="img"
      aria-label="The control is outlined"
      viewBox={viewBox}
      className="absolute inset-0 size-full fill-none"
    >
      <rect {...around} className="stroke-5 stroke-white" />
      <rect {...around} className="stroke-[2.5] stroke-danger-solid" />
    </svg>
  );
}

/** A screenshot, fitted into the positioned box around it. */
export function Picture({ src, alt, outline }: { src: string; alt: string; outline?: Box }): ReactNode {
  const [viewBox, setViewBox] = useState<string>();
  function measure(image: HTMLImageElement | null): void {
    if (outline && image?.naturalWidth) setViewBox(`0 0 ${image.naturalWidth} ${image.naturalHeight}`);
  }
  return (
    <>
      <img
        // An image that the server rendered can load before React listens.
        ref={measure}
        onLoad={(event) => measure(event.currentTarget)}
        src={src}
        alt={alt}
        loading="lazy"
        className="absolute inset-0 size-full object-contain"
      />
      {outline && viewBox && <Outline box={outline} viewBox={viewBox} />}
    </>
  );
}
