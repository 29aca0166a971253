import { type DehydratedState, dehydrate, QueryClient } from "@tanstack/react-query";
import { getFinding } from "@/lib/services/findings/get-finding";
import { listFindings } from "@/lib/services/findings/list-findings";
import { loadPage } from "@/lib/transport/load-page";
import type { Filters, Selection } from "./board-address";
import { findingQuery, type QueueData, queueQuery } from "./queries";

/** The queue's first page and the open card, so that the board arrives whole. */
export async function loadBoard(filters: Filters, { finding, sighting }: Selection): Promise<DehydratedState> {
  const cache = new QueryClient();
  const page = await loadPage(listFindings, filters);
  cache.setQueryData<QueueData>(queueQuery(filters).queryKey, { pages: [page], pageParams: [null] });
  const id = finding ?? page.items[0]?.id;
  if (id) cache.setQueryData(findingQuery(id, sighting).queryKey, await loadPage(getFinding, { id, sighting }));
  return dehydrate(cache);
}
