"use client";

import { clsx } from "clsx";
import { ShieldAlert } from "lucide-react";
import { createContext, type ReactNode, use } from "react";
import { revealInvisible, splitAtExtracts } from "./text-pieces";

/** The extracts of suspected injections, which all untrusted text below highlights. */
export const InjectionExtracts = createContext<readonly string[]>([]);

function Revealed({ text }: { text: string }): ReactNode {
  return revealInvisible(text).map((piece) =>
    piece.invisible ? (
      <span
        key={piece.at}
        title="Invisible characters"
        className="mx-px rounded-sm bg-warning-soft px-0.5 font-mono text-[0.85em] text-warning"
      >
        {piece.text}
      </span>
    ) : (
      piece.text
    ),
  );
}

/** The one way that a page's or a model's text reaches the screen: as plain text, hiding nothing. */
export function Untrusted({ text, className }: { text: string; className?: string }): ReactNode {
  return (
    <bdi className={clsx("wrap-anywhere", className)}>
      {splitAtExtracts(text, use(InjectionExtracts)).map((passage) =>
        passage.matches ? (
          <mark
            key={passage.at}
            title="Suspected injection"
            className="rounded-sm bg-danger-soft text-danger underline decoration-wavy decoration-1 underline-offset-2"
          >
            <Revealed text={passage.text} />
          </mark>
        ) : (
          <Revealed key={passage.at} text={passage.text} />
        ),
      )}
    </bdi>
  );
}

type FrameProps = { label: ReactNode; author?: "page" | "model"; prose?: boolean; children: ReactNode };

/** Marks off a passage of untrusted text, so that it cannot pass for Walkon's own words. */
export function UntrustedFrame({ label, author = "page", prose, children }: FrameProps): ReactNode {
  return (
    <figure className="overflow-hidden rounded-md border border-line-strong border-dashed bg-canvas">
      <figcaption className="flex flex-wrap items-center justify-between gap-x-3 px-2.5 pt-1.5 text-muted text-xs">
        <span className="flex flex-wrap items-center gap-x-1.5 font-medium">{label}</span>
        <span className="flex items-center gap-1 text-[0.6875rem]">
          <ShieldAlert className="size-3" />
          Untrusted {author} text
        </span>
      </figcaption>
      <div
        className={clsx(
          "space-y-1.5 overflow-hidden whitespace-pre-wrap px-2.5 pt-1 pb-2",
          !prose && "font-mono text-xs leading-relaxed",
        )}
      >
        {children}
      </div>
    </figure>
  );
}
