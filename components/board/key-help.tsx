"use client";

import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Kbd } from "@/components/ui/kbd";
import { KeyButton } from "./key-button";
import { KEYS } from "./keys";

export function KeyHelp(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <KeyButton command="help" variant="ghost" className="max-md:hidden" onClick={() => setOpen(true)}>
        Keys
      </KeyButton>
      {open && (
        <Dialog
          title="Keys"
          description="They work anywhere on the board, except in a field or a dialog."
          onClose={() => setOpen(false)}
        >
          <dl className="divide-y">
            {Object.values(KEYS).map(({ key, does }) => (
              <div key={key} className="flex items-center justify-between py-2">
                <dt>{does}</dt>
                <dd>
                  <Kbd>{key}</Kbd>
                </dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
