import { z } from "zod";
import type { Page } from "@/lib/domain/views/common";

const LIMIT_MESSAGE = "Give a whole number from 1 to 200.";
export const CURSOR_MESSAGE = "Send back the nextCursor of an earlier page.";

export const limitField = z.coerce
  .number<number | string>(LIMIT_MESSAGE)
  .int(LIMIT_MESSAGE)
  .min(1, LIMIT_MESSAGE)
  .max(200, LIMIT_MESSAGE)
  .default(50);

/** For a list in the order of its ids. */
export const pagingShape = { limit: limitField, cursor: z.uuid(CURSOR_MESSAGE).optional() };

/** The arguments that fetch a page newest first, with one row more to tell whether another page follows. */
export function newestFirst<Where>(
  { limit, cursor }: { limit: number; cursor?: string },
  where: Where,
): { where: Where & { id?: { lt: string } }; orderBy: { id: "desc" }; take: number } {
  return { where: { ...where, id: cursor ? { lt: cursor } : undefined }, orderBy: { id: "desc" }, take: limit + 1 };
}

export function toPage<Item extends { id: string }>(
  fetched: Item[],
  limit: number,
  cursorOf: (item: Item) => string = (item) => item.id,
): Page<Item> {
  const items = fetched.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: last && fetched.length > limit ? cursorOf(last) : null };
}
