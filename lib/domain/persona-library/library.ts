import { ACCESS_NEEDS } from "./access-needs";
import type { LibraryEntry } from "./entry";
import { EVERYDAY_USERS } from "./everyday-users";
import { ROLES } from "./roles";

/** Personas to copy into a cast. Their scenarios assume nothing about the app. */
export const PERSONA_LIBRARY: readonly LibraryEntry[] = [...EVERYDAY_USERS, ...ACCESS_NEEDS, ...ROLES];
