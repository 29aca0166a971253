import { headers } from "next/headers";
import { cache } from "react";
import type { Actor } from "@/lib/domain/permissions";
import { sessionActor } from "./session";

/** The signed-in person, for server components and server actions. */
export const currentActor = cache(async (): Promise<Actor | null> => sessionActor(await headers()));
