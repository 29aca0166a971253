"use client";

import { useMutation } from "@tanstack/react-query";
import { Check, ChevronsUpDown, LogOut, UserRound } from "lucide-react";
import Link from "next/link";
import { DropdownMenu as Menu } from "radix-ui";
import { type ReactNode, useState } from "react";
import { signOutAction } from "@/app/(access)/actions";
import { Avatar } from "@/components/ui/avatar";
import type { Actor } from "@/lib/domain/permissions";
import { applyTheme, themeSchema } from "./theme";

const ITEM =
  "flex h-8 cursor-default items-center justify-between gap-2 rounded px-2 outline-none data-highlighted:bg-sunken";

export function AccountMenu({ actor }: { actor: Actor }): ReactNode {
  const [theme, setTheme] = useState<string>();
  // A full load, so that nothing of this person's stays in memory.
  const signOut = useMutation({ mutationFn: () => signOutAction(), onSuccess: () => location.assign("/sign-in") });
  return (
    <Menu.Root modal={false} onOpenChange={() => setTheme(document.documentElement.dataset.theme)}>
      <Menu.Trigger className="flex min-w-0 items-center gap-2 rounded-md p-1.5 text-left hover:bg-line/70">
        <Avatar name={actor.name} />
        <span className="min-w-0 flex-1 text-xs max-md:sr-only">
          <span className="sr-only">Account: </span>
          <span className="block truncate font-medium">{actor.name}</span>
          <span className="block text-muted capitalize">{actor.role}</span>
        </span>
        <ChevronsUpDown className="size-3.5 text-muted" />
      </Menu.Trigger>
      <Menu.Content sideOffset={4} collisionPadding={8} className="card z-30 w-44 p-1 shadow-lg outline-none">
        <Menu.RadioGroup aria-label="Theme" value={theme} onValueChange={applyTheme}>
          {themeSchema.options.map((option) => (
            <Menu.RadioItem key={option} value={option} className={ITEM}>
              <span className="first-letter:uppercase">{option} theme</span>
              <Menu.ItemIndicator>
                <Check />
              </Menu.ItemIndicator>
            </Menu.RadioItem>
          ))}
        </Menu.RadioGroup>
        <Menu.Separator className="my-1 border-t" />
        <Menu.Item asChild className={ITEM}>
          <Link href="/account">
            Your account
            <UserRound className="text-muted" />
          </Link>
        </Menu.Item>
        <Menu.Item className={ITEM} onSelect={() => signOut.mutate()}>
          Sign out
          <LogOut className="text-muted" />
        </Menu.Item>
      </Menu.Content>
    </Menu.Root>
  );
}
