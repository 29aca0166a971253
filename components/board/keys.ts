import { useEffect, useEffectEvent } from "react";

type Key = { key: string; does: string; group: "Move" | "Decide" | "Card"; label?: string; repeats?: true };

const TABLE = {
  next: { key: "j", does: "Next finding", group: "Move", repeats: true },
  previous: { key: "k", does: "Previous finding", group: "Move", repeats: true },
  laterStep: { key: "l", does: "Later step", group: "Move", repeats: true },
  earlierStep: { key: "h", does: "Earlier step", group: "Move", repeats: true },
  search: { key: "/", does: "Search", group: "Move" },
  filter: { key: "f", does: "Filter", group: "Move" },
  help: { key: "?", does: "Show these keys", group: "Move" },
  confirm: { key: "c", does: "Confirm", group: "Decide" },
  reject: { key: "r", does: "Reject with a reason", group: "Decide" },
  undo: { key: "u", does: "Undo your last decision", group: "Decide" },
  reopen: { key: "o", does: "Reopen", group: "Decide" },
  select: { key: "x", does: "Select, to decide in bulk", group: "Decide" },
  selectAll: { key: "X", label: "Shift X", does: "Select the whole queue", group: "Decide" },
  selectNone: { key: "Escape", label: "Esc", does: "Select none", group: "Decide" },
  edit: { key: "e", does: "Edit or assign", group: "Card" },
  comment: { key: "m", does: "Comment", group: "Card" },
  copy: { key: "y", does: "Copy as Markdown", group: "Card" },
} satisfies Record<string, Key>;

export type Command = keyof typeof TABLE;

/** Drives the handlers, the hints on buttons and the help dialog. */
export const KEYS: Record<Command, Key> = TABLE;

const TAKES_KEYS = "input:not([type=checkbox]), textarea, select, [role=menu]";

function isMeantForBoard(event: KeyboardEvent): boolean {
  // One press does one thing, even when its effect puts another handler for the key in place.
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  return !document.activeElement?.closest(TAKES_KEYS) && !document.querySelector("[role=dialog]");
}

export function useKey(command: Command | undefined, handler: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!command || event.key !== KEYS[command].key || (event.repeat && !KEYS[command].repeats)) return;
    if (!isMeantForBoard(event)) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
