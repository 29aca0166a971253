"use client";

import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Kbd } from "@/components/ui/kbd";
import { KeyButton } from "../key-button";
import { KEYS } from "../keys";

const GROUPS = [...new Set(Object.values(KEYS).map(({ group }) => group))];

function KeyGroup({ name }: { name: string }): ReactNode {
  return (
    <div className="break-inside-avoid">
      <h3 className="border-b pb-1 font-medium text-muted text-xs">{name}</h3>
      <dl className="pt-1">
        {Object.values(KEYS)
          .filter(({ group }) => group === name)
          .map(({ key, label, does }) => (
            <div key={key} className="flex items-center justify-between py-1">
              <dt>{does}</dt>
              <dd>
                <Kbd>{label ?? key}</Kbd>
              </dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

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
          width="medium"
          onClose={() => setOpen(false)}
        >
          <div className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
            {GROUPS.map((name) => (
              <KeyGroup key={name} name={name} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
