"use client";

import { Library } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { Persona } from "@/lib/domain/cast";
import { PERSONA_LIBRARY } from "@/lib/domain/persona-library/library";

export function LibraryPicker({ onPick }: { onPick: (persona: Persona) => void }): ReactNode {
  const [open, setOpen] = useState(false);

  function pick(persona: Persona): void {
    onPick(persona);
    setOpen(false);
  }

  return (
    <>
      <Button icon={<Library />} onClick={() => setOpen(true)}>
        Add from library
      </Button>
      {open && (
        <Dialog
          title="Add from library"
          description="You get a copy with its scenarios, to edit for your app."
          width="medium"
          onClose={() => setOpen(false)}
        >
          <ul className="grid gap-2 sm:grid-cols-2">
            {PERSONA_LIBRARY.map(({ title, summary, persona }) => (
              <li key={persona.slug}>
                <button
                  type="button"
                  onClick={() => pick(persona)}
                  className="card flex size-full flex-col px-3 py-2.5 text-left hover:border-accent hover:bg-accent-soft"
                >
                  <span className="font-medium">{title}</span> <span className="text-muted text-xs">{summary}</span>
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
