import type { Page } from "@/lib/domain/views/common";
import type { Operation } from "@/lib/services/operation";
import { loadPage } from "@/lib/transport/load-page";

/** Every item of a list, for a control that has to offer them all. */
export async function loadAll<Item>(list: Operation<{ cursor?: string }, Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await loadPage(list, { cursor });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return items;
}
