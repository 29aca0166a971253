"use client";

import { createContext, type ReactNode, use } from "react";
import { can, type Permission, type Role } from "@/lib/domain/permissions";

const RoleContext = createContext<Role>("viewer");

export function RoleProvider({ value, children }: { value: Role; children: ReactNode }): ReactNode {
  return <RoleContext value={value}>{children}</RoleContext>;
}

export function useCan(permission: Permission): boolean {
  return can({ role: use(RoleContext) }, permission);
}

/** Hides what the signed-in person may not use. The operations do the refusing. */
export function Can({ permission, children }: { permission: Permission; children: ReactNode }): ReactNode {
  return useCan(permission) && children;
}
