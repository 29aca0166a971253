import { z } from "zod";

export const roleSchema = z.enum(["admin", "operator", "reviewer", "viewer"]);
export type Role = z.infer<typeof roleSchema>;

/** Who is calling an operation: a signed-in person or an API token. */
export type Actor = { kind: "person" | "token"; id: string; name: string; role: Role };

const PERMISSIONS = {
  read: ["admin", "operator", "reviewer", "viewer"],
  "finding.decide": ["admin", "operator", "reviewer"],
  /** Assigning, commenting, editing, merging and splitting. */
  "finding.edit": ["admin", "operator", "reviewer"],
  "target.write": ["admin", "operator"],
  "cast.write": ["admin", "operator"],
  "run.control": ["admin", "operator"],
  /** Widening a target with one click, on a host or a write that the page under test proposed. */
  "target.allow_blocked": ["admin"],
  "target.bind_secrets": ["admin"],
  "access.manage": ["admin"],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof PERMISSIONS;

export function can(actor: Pick<Actor, "role">, permission: Permission): boolean {
  return (PERMISSIONS[permission] as readonly Role[]).includes(actor.role);
}
