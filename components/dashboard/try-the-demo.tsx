"use client";

import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { tryDemoAction } from "@/app/(app)/runs/actions";
import { unwrap } from "@/components/data/unwrap";
import { startedPath } from "@/components/runs/run-wording";
import { Button } from "@/components/ui/button";

export function TryTheDemo(look: Pick<ComponentProps<typeof Button>, "variant" | "size" | "title">): ReactNode {
  const router = useRouter();
  const demo = useMutation({
    mutationFn: () => unwrap(tryDemoAction({})),
    onSuccess: (started) => router.push(startedPath(started)),
  });
  return (
    <Button
      {...look}
      icon={<Play className="size-3.5" />}
      busy={demo.isPending || demo.isSuccess}
      onClick={() => demo.mutate()}
    >
      Try the demo
    </Button>
  );
}

export function demoCost(modelId: string | null): string {
  return modelId ? `Its personas use ${modelId}, which costs tokens.` : "It needs no API key.";
}
