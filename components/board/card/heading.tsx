"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Copy, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { StateBadge } from "@/components/record/badges";
import { Untrusted } from "@/components/record/untrusted";
import { Can } from "@/components/shell/can";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { sentenceCase } from "@/components/ui/wording";
import type { Assignee, FindingSummary } from "@/lib/domain/views/finding";
import { type Command, KEYS, useKey } from "../keys";
import { findingQuery } from "../queries";
import { TrendBadge } from "../trend-badge";
import { EditDialog } from "./edit-dialog";
import { findingMarkdown } from "./finding-markdown";

function IconButton({ command, icon, onPress }: { command: Command; icon: ReactNode; onPress: () => void }): ReactNode {
  const { does, key } = KEYS[command];
  useKey(command, onPress);
  return (
    <Button
      variant="ghost"
      size="small"
      icon={icon}
      aria-label={does}
      aria-keyshortcuts={key}
      title={`${does} (${key})`}
      onClick={onPress}
    />
  );
}

type HeadingProps = { finding: FindingSummary; sighting?: string; assignees: Assignee[] };

export function Heading({ finding, sighting, assignees }: HeadingProps): ReactNode {
  const cache = useQueryClient();
  const [editing, setEditing] = useState(false);
  const copy = useMutation({
    async mutationFn() {
      if (!isSecureContext) throw new Error("The browser allows copying only over https or on localhost.");
      const view = await cache.ensureQueryData(findingQuery(finding.id, sighting));
      await navigator.clipboard.writeText(findingMarkdown(view, location.origin));
    },
    onSuccess: () => toast.success("Copied as Markdown"),
  });
  return (
    <div className="space-y-1.5">
      <div className="-my-1 flex items-center">
        <div className="mr-auto flex flex-wrap gap-1.5">
          <StateBadge state={finding.severity} />
          <Badge>{sentenceCase(finding.kind)}</Badge>
          <TrendBadge trend={finding.trend} />
          {finding.status !== "pending" && <StateBadge state={finding.status} />}
        </div>
        <IconButton command="copy" icon={<Copy />} onPress={() => copy.mutate()} />
        <Can permission="finding.edit">
          <IconButton command="edit" icon={<Pencil />} onPress={() => setEditing(true)} />
        </Can>
      </div>
      <h2 className="overflow-hidden pt-1 font-semibold text-base leading-snug tracking-tight">
        <Untrusted text={finding.title} />
      </h2>
      {editing && <EditDialog finding={finding} assignees={assignees} onClose={() => setEditing(false)} />}
    </div>
  );
}
