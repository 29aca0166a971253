import { useEffect, useEffectEvent } from "react";

/** Drives the handlers, the hints on buttons and the help dialog. */
export const KEYS = {
  next: { key: "j", does: "Next finding", repeats: true },
  previous: { key: "k", does: "Previous finding", repeats: true },
  confirm: { key: "c", does: "Confirm", repeats: false },
  reject: { key: "r", does: "Reject with a reason", repeats: false },
  help: { key: "?", does: "Show these keys", repeats: false },
} as const;

export type Command = keyof typeof KEYS;

const TAKES_KEYS = "input, textarea, select, [role=menu]";

export function useKey(command: Command, handler: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, repeats } = KEYS[command];
    if (event.key !== key || event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !repeats)) return;
    if (document.activeElement?.closest(TAKES_KEYS) || document.querySelector("[role=dialog]")) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
