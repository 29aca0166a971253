"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Primitive } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "./button";

const WIDTHS = { narrow: "max-w-md", medium: "max-w-2xl", wide: "max-w-7xl" };

type DialogProps = {
  title: string;
  description: string;
  width?: keyof typeof WIDTHS;
  onClose: () => void;
  children: ReactNode;
};

/** Open for as long as it is rendered. */
export function Dialog({ title, description, width = "narrow", onClose, children }: DialogProps): ReactNode {
  // Keys open dialogs too, so there is not always a trigger for Radix to return the focus to.
  const [opener] = useState(() => document.activeElement);
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 grid grid-cols-1 place-items-center overflow-y-auto bg-scrim p-3">
          <Primitive.Content
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={clsx("card relative w-full rounded-xl p-5 shadow-2xl outline-none", WIDTHS[width])}
          >
            <Primitive.Title className="pr-8 font-semibold text-base">{title}</Primitive.Title>
            <Primitive.Description className="mt-0.5 mb-4 pr-8 text-muted">{description}</Primitive.Description>
            {children}
            <Primitive.Close asChild>
              <Button variant="ghost" size="icon" aria-label="Close" icon={<X />} className="absolute top-3 right-3" />
            </Primitive.Close>
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap justify-end gap-2 pt-1">
      <Primitive.Close asChild>
        <Button>Cancel</Button>
      </Primitive.Close>
      {children}
    </div>
  );
}
