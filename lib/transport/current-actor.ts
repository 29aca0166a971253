import { cookies } from "next/headers";
import { cache } from "react";
import type { Actor } from "@/lib/domain/permissions";
import { sessionActor } from "./session";

/**
 * The signed-in person, for server components and server actions.
 * Unlike the headers, `cookies` shows a session that an action has just renewed.
 */
export const currentActor = cache(async (): Promise<Actor | null> => sessionActor((await cookies()).toString()));
