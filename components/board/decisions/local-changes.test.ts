import { expect, test } from "vitest";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { type LocalChange, withLocalChanges } from "./local-changes";

const finding = (id: string, status = "pending", version = 1) => ({ id, status, version }) as FindingSummary;

function queueOf(items: FindingSummary[], change: LocalChange, fetchedAt = 10) {
  const counts = { pending: items.length, confirmed: 0, rejected: 0, fixed: 0 };
  const queue = withLocalChanges({ items, counts, fetchedAt }, "pending", new Map([[change.finding.id, change]]));
  return { ids: queue.items.map(({ id }) => id).join(""), ...queue.counts };
}

test("a decided card leaves at once, and an older list does not bring it back", () => {
  const items = [finding("a"), finding("b")];
  const expected = { ids: "b", pending: 1, confirmed: 1 };
  expect(queueOf(items, { finding: finding("a", "confirmed"), position: 0 })).toMatchObject(expected);
  expect(queueOf(items, { finding: finding("a", "confirmed", 2), position: 0, savedAt: 5 })).toMatchObject(expected);
});

test("someone else's later reopening shows", () => {
  const change = { finding: finding("a", "confirmed", 2), position: 0, savedAt: 5 };
  expect(queueOf([finding("a", "pending", 3)], change).ids).toBe("a");
});

test("an undone card is back in its place, until a list from after the undo says otherwise", () => {
  const items = [finding("a"), finding("c")];
  const undone = { finding: finding("b", "pending", 3), position: 1 };
  expect(queueOf(items, undone)).toMatchObject({ ids: "abc", pending: 3 });
  expect(queueOf(items, { ...undone, savedAt: 15 }).ids).toBe("abc");
  expect(queueOf(items, { ...undone, savedAt: 15 }, 20).ids).toBe("ac");
});
