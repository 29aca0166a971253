"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { screenshotPath } from "@/components/record/screenshot-path";
import { findingQuery } from "../queries";
import { framesAround, tellingStep } from "./frames";

/** Keeps a card and its screenshots loaded for as long as it is rendered. Opening the card shows any failure. */
export function Prefetch({ id }: { id: string }): ReactNode {
  const evidence = useQuery(findingQuery(id)).data?.evidence;
  if (!evidence) return null;
  return framesAround(evidence.path, tellingStep(evidence)).map(
    ({ n, hasScreenshot }) =>
      hasScreenshot && <img key={n} hidden alt="" src={screenshotPath(evidence.sighting.runId, n)} />,
  );
}
