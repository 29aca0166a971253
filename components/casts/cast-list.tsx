import { Pencil, Users } from "lucide-react";
import type { ReactNode } from "react";
import { archiveCastAction, restoreCastAction } from "@/app/(app)/casts/actions";
import { ArchiveButton } from "@/components/editable/archive-button";
import { EditableList, type ListQuery } from "@/components/editable/editable-list";
import { StartRunLink } from "@/components/runs/start-run-link";
import { Can } from "@/components/shell/can";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { Row } from "@/components/ui/rows";
import { counted } from "@/components/ui/wording";
import type { CastView } from "@/lib/domain/views/cast";
import type { Page } from "@/lib/domain/views/common";

function CastRow({ cast: { slug, personas, archivedAt } }: { cast: CastView }): ReactNode {
  return (
    <Row title={slug} detail={personas.map((persona) => `${persona.slug} (${persona.device})`).join(", ")}>
      <Badge>{counted(personas.flatMap((persona) => persona.scenarios).length, "scenario")}</Badge>
      <Can permission="cast.write">
        <ButtonLink href={`/casts/${slug}/edit`} variant="ghost" size="small" aria-label={`Edit ${slug}`}>
          <Pencil /> Edit
        </ButtonLink>
        <ArchiveButton
          slug={slug}
          archived={archivedAt !== null}
          archive={archiveCastAction}
          restore={restoreCastAction}
        />
      </Can>
      {!archivedAt && <StartRunLink query={{ cast: slug }} variant="secondary" size="small" />}
    </Row>
  );
}

export function CastList({ page, query }: { page: Page<CastView>; query: ListQuery }): ReactNode {
  return (
    <EditableList
      entity="cast"
      icon={<Users />}
      explanation="A cast is a set of personas, each with a device and goals to try. Any cast can play on any target."
      query={query}
      nextCursor={page.nextCursor}
      rows={page.items.map((cast) => <CastRow key={cast.id} cast={cast} />)}
    />
  );
}
