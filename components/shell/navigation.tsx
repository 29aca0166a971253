"use client";

import { Activity, Globe, House, Inbox, type LucideIcon, Settings, Users } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import type { Permission } from "@/lib/domain/permissions";
import { Can } from "./can";

type Destination = { href: string; label: string; icon: LucideIcon; permission: Permission; section: RegExp };

const DESTINATIONS: Destination[] = [
  { href: "/", label: "Dashboard", icon: House, permission: "read", section: /^\/$/ },
  { href: "/board", label: "Board", icon: Inbox, permission: "read", section: /^\/board/ },
  { href: "/runs", label: "Runs", icon: Activity, permission: "read", section: /^\/(runs|batches)/ },
  { href: "/targets", label: "Targets", icon: Globe, permission: "read", section: /^\/targets/ },
  { href: "/casts", label: "Casts", icon: Users, permission: "read", section: /^\/casts/ },
  { href: "/settings", label: "Settings", icon: Settings, permission: "access.manage", section: /^\/settings/ },
];

export function Navigation(): ReactNode {
  const pathname = usePathname();
  return (
    <nav aria-label="Main" className="flex gap-0.5 max-md:order-last max-md:w-full md:flex-1 md:flex-col">
      {DESTINATIONS.map(({ href, label, icon: Icon, permission, section }) => (
        <Can key={href} permission={permission}>
          <Link
            href={href}
            aria-current={section.test(pathname) ? "page" : undefined}
            className="flex items-center rounded-md py-1.5 font-medium text-muted hover:text-ink aria-[current]:bg-line/70 aria-[current]:text-ink max-md:flex-1 max-md:flex-col max-md:text-[0.6875rem] md:gap-2.5 md:px-2.5"
          >
            <Icon />
            {label}
          </Link>
        </Can>
      ))}
    </nav>
  );
}
