import type { ReactNode } from "react";
import { withQuery } from "@/components/data/api";
import { ButtonLink } from "./button";

type PagerProps = { path: string; query: Record<string, string | undefined>; nextCursor: string | null };

export function Pager({ path, query, nextCursor }: PagerProps): ReactNode {
  if (!query.cursor && !nextCursor) return null;
  return (
    <nav aria-label="Pages" className="flex justify-end gap-2">
      {query.cursor && <ButtonLink href={withQuery(path, { ...query, cursor: null })}>Newest</ButtonLink>}
      {nextCursor && <ButtonLink href={withQuery(path, { ...query, cursor: nextCursor })}>Older</ButtonLink>}
    </nav>
  );
}
