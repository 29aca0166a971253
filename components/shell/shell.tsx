import Link from "next/link";
import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";
import type { Actor } from "@/lib/domain/permissions";
import { AccountMenu } from "./account-menu";
import { RoleProvider } from "./can";
import { Navigation } from "./navigation";

export function Shell({ actor, children }: { actor: Actor; children: ReactNode }): ReactNode {
  return (
    <RoleProvider value={actor.role}>
      <div className="flex min-h-dvh flex-col md:h-dvh md:flex-row">
        <header className="flex shrink-0 justify-between gap-x-3 gap-y-1 p-2 max-md:flex-wrap md:w-48 md:flex-col md:gap-y-3">
          <a href="#main" className="card fixed -top-20 left-2 z-50 px-3 py-2 focus:top-2">
            Skip to content
          </a>
          <Link href="/" className="flex items-center rounded-md px-2 md:h-10">
            <Logo />
          </Link>
          <Navigation />
          <AccountMenu actor={actor} />
        </header>
        <main
          id="main"
          className="relative flex min-w-0 flex-1 scroll-py-20 flex-col border-t bg-surface md:my-2 md:mr-2 md:overflow-y-auto md:rounded-xl md:border md:shadow-xs"
        >
          {children}
        </main>
      </div>
    </RoleProvider>
  );
}
