"use client";

import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { type Command, KEYS, useKey } from "./keys";

/** A button that its key presses too, so that the key works exactly when the button does. */
export function KeyButton({
  command,
  children,
  ...props
}: ComponentProps<typeof Button> & { command: Command }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useKey(command, () => button.current?.click());
  return (
    <Button ref={button} aria-keyshortcuts={KEYS[command].key} {...props}>
      {children}
      <span aria-hidden className="flex max-md:hidden">
        <Kbd>{KEYS[command].key}</Kbd>
      </span>
    </Button>
  );
}
