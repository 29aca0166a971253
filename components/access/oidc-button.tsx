"use client";

import { useMutation } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { startOidcAction } from "@/app/(access)/actions";
import { unwrap } from "@/components/data/unwrap";
import { Button } from "@/components/ui/button";

/** Goes above a form that asks for a password. */
export function OidcButton({ next = "/" }: { next?: string }): ReactNode {
  const start = useMutation({
    mutationFn: () => unwrap(startOidcAction(next)),
    onSuccess: (address) => location.assign(address),
  });
  return (
    <>
      <Button size="large" className="w-full" icon={<KeyRound />} busy={start.isPending} onClick={() => start.mutate()}>
        Continue with single sign-on
      </Button>
      <p className="flex items-center gap-3 text-muted text-xs before:h-px before:flex-1 before:bg-line after:h-px after:flex-1 after:bg-line">
        or
      </p>
    </>
  );
}
