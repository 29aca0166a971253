// What the lists of targets and of casts share.

import { Archive, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { z } from "zod";
import { textParam } from "@/components/data/search-params";
import { Can } from "@/components/shell/can";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Rows } from "@/components/ui/rows";
import { Tabs } from "@/components/ui/tabs";
import { sentenceCase } from "@/components/ui/wording";

export const listQuerySchema = z.object({ archived: z.literal("true").optional().catch(undefined), cursor: textParam });
export type ListQuery = z.infer<typeof listQuerySchema>;

type EditableListProps = {
  entity: "target" | "cast";
  icon: ReactNode;
  explanation: string;
  query: ListQuery;
  nextCursor: string | null;
  rows: ReactNode[];
};

export function EditableList({ entity, icon, explanation, query, nextCursor, rows }: EditableListProps): ReactNode {
  const path = `/${entity}s`;
  const create = (
    <Can permission={`${entity}.write`}>
      <ButtonLink href={`${path}/new`} variant="primary">
        <Plus /> New {entity}
      </ButtonLink>
    </Can>
  );
  const empty = query.archived ? (
    <EmptyState icon={<Archive />} title={`No archived ${entity}s`}>
      An archived {entity} starts no runs. Its runs and findings are kept, and you can restore it here.
    </EmptyState>
  ) : (
    <EmptyState icon={icon} title={`No ${entity}s yet`}>
      {explanation}
    </EmptyState>
  );
  const tabs = [
    { label: "Active", href: path, current: !query.archived },
    { label: "Archived", href: `${path}?archived=true`, current: Boolean(query.archived) },
  ];
  return (
    <Page title={sentenceCase(`${entity}s`)} actions={create}>
      <div className="space-y-3">
        <Tabs label="Archive" tabs={tabs} />
        {rows.length > 0 ? <Rows>{rows}</Rows> : <div className="card">{empty}</div>}
        <Pager path={path} query={query} nextCursor={nextCursor} />
      </div>
    </Page>
  );
}
