import { Globe, Lock, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { archiveTargetAction, restoreTargetAction } from "@/app/(app)/targets/actions";
import { ArchiveButton } from "@/components/editable/archive-button";
import { EditableList, type ListQuery } from "@/components/editable/editable-list";
import { StartRunLink } from "@/components/runs/start-run-link";
import { Can } from "@/components/shell/can";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Row } from "@/components/ui/rows";
import { counted } from "@/components/ui/wording";
import type { Page } from "@/lib/domain/views/common";
import type { TargetView } from "@/lib/domain/views/target";

function TargetRow({ target }: { target: TargetView }): ReactNode {
  const { slug, baseUrl, allow, readOnly, archivedAt, secretStates } = target;
  const notSet = secretStates.filter(({ state }) => state === "not_set").length;
  return (
    <Row title={slug} detail={allow.length > 0 ? `${baseUrl} and ${counted(allow.length, "more host")}` : baseUrl}>
      {notSet > 0 && <Badge tone="warning">{counted(notSet, "secret")} not set</Badge>}
      {readOnly ? (
        <Badge>
          <Lock /> Read-only
        </Badge>
      ) : (
        <Badge tone="warning">Writes allowed</Badge>
      )}
      <ButtonLink href={`/board?target=${slug}`} variant="ghost" size="small" aria-label={`Findings of ${slug}`}>
        Findings
      </ButtonLink>
      <Can permission="target.write">
        <ButtonLink href={`/targets/${slug}/edit`} variant="ghost" size="small" aria-label={`Edit ${slug}`}>
          <Pencil /> Edit
        </ButtonLink>
        <ArchiveButton
          slug={slug}
          archived={archivedAt !== null}
          archive={archiveTargetAction}
          restore={restoreTargetAction}
        />
      </Can>
      {!archivedAt && <StartRunLink query={{ target: slug }} variant="secondary" size="small" />}
    </Row>
  );
}

export function TargetList({ page, query }: { page: Page<TargetView>; query: ListQuery }): ReactNode {
  return (
    <EditableList
      entity="target"
      icon={<Globe />}
      explanation="A target is an app under test: its address, the other hosts it needs, and whether a run may write to it."
      query={query}
      nextCursor={page.nextCursor}
      rows={page.items.map((target) => <TargetRow key={target.id} target={target} />)}
    />
  );
}
