import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";

type AccessCardProps = { title: string; description: ReactNode; children: ReactNode };

/** The frame of every page that shows without the shell. */
export function AccessCard({ title, description, children }: AccessCardProps): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-6 p-4 pb-24">
      <Logo />
      <div className="card w-full max-w-sm space-y-4 rounded-xl p-6 shadow-xs">
        <div>
          <h1 className="font-semibold text-lg tracking-tight">{title}</h1>
          <p className="wrap-anywhere mt-1 text-muted">{description}</p>
        </div>
        {children}
      </div>
    </main>
  );
}

export const WHERE_SETUP_LINK_IS = "Open the setup link that Walkon printed in the terminal at its latest start.";
