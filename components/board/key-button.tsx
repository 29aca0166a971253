"use client";

import { type ComponentProps, type ReactNode, useImperativeHandle, useRef } from "react";
import { Button } from "@/components/ui/button";
import { Kbd } from "@/components/ui/kbd";
import { type Command, KEYS, useKey } from "./keys";

export function KeyHint({ command }: { command: Command }): ReactNode {
  return (
    <span aria-hidden className="flex max-md:hidden">
      <Kbd>{KEYS[command].label ?? KEYS[command].key}</Kbd>
    </span>
  );
}

type KeyButtonProps = ComponentProps<typeof Button> & { command: Command | undefined };

/** A button that its key presses too, so that the key works exactly when the button does. */
export function KeyButton({ command, ref, children, ...props }: KeyButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useImperativeHandle(ref, () => button.current as HTMLButtonElement, []);
  useKey(command, () => button.current?.click());
  return (
    <Button ref={button} aria-keyshortcuts={command && KEYS[command].key} {...props}>
      {children}
      {command && <KeyHint command={command} />}
    </Button>
  );
}
