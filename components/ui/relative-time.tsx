"use client";

import { intlFormatDistance } from "date-fns";
import { type ReactNode, useSyncExternalStore } from "react";

const TICK_MS = 15_000;

function subscribe(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

function describe(at: string): string {
  const now = Date.now();
  return Math.abs(now - Date.parse(at)) < 60_000 ? "just now" : intlFormatDistance(at, now, { locale: "en" });
}

/** Empty on the server, whose clock and time zone are not the reader's. */
export function RelativeTime({ at }: { at: string }): ReactNode {
  const text = useSyncExternalStore(
    subscribe,
    () => describe(at),
    () => "",
  );
  return (
    <time dateTime={at} title={text && new Date(at).toLocaleString()} className="whitespace-nowrap">
      {text}
    </time>
  );
}
