"use client";

import { useMutation } from "@tanstack/react-query";
import { Archive, ArchiveRestore } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { unwrap } from "@/components/data/unwrap";
import { Button } from "@/components/ui/button";
import type { ActionResult } from "@/lib/transport/action";

type BySlug = (input: { slug: string }) => Promise<ActionResult<unknown>>;
type ArchiveButtonProps = { slug: string; archived: boolean; archive: BySlug; restore: BySlug };

export function ArchiveButton({ slug, archived, archive, restore }: ArchiveButtonProps): ReactNode {
  const router = useRouter();
  const verb = archived ? "Restore" : "Archive";
  const change = useMutation({
    mutationFn: () => unwrap((archived ? restore : archive)({ slug })),
    onSuccess: () => {
      toast.success(`${verb}d ${slug}`);
      router.refresh();
    },
  });
  return (
    <Button
      variant="ghost"
      size="small"
      icon={archived ? <ArchiveRestore /> : <Archive />}
      aria-label={`${verb} ${slug}`}
      busy={change.isPending}
      onClick={() => change.mutate()}
    >
      {verb}
    </Button>
  );
}
