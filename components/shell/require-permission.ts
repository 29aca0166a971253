import { notFound } from "next/navigation";
import { can, type Permission } from "@/lib/domain/permissions";
import { currentActor } from "@/lib/transport/current-actor";

/** For a page whose form the signed-in person could not submit. */
export async function requirePermission(permission: Permission): Promise<void> {
  const actor = await currentActor();
  if (!actor || !can(actor, permission)) notFound();
}
