"use client";

import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { slugSchema } from "@/lib/domain/fields";

/** One of the target's own folders on the worker. */
export function WorkerFolder({ under }: { under: "sign-in" | "fixtures" }): ReactNode {
  const slug = slugSchema.safeParse(useWatch({ name: "slug" })).data ?? "<target slug>";
  return <code className="wrap-anywhere">{`<data folder>/${under}/${slug}/`}</code>;
}
