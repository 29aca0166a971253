import type { PersonView } from "@/lib/domain/views/access";

export function signInMethods({ hasPassword, usesOidc }: PersonView): string {
  if (usesOidc) return hasPassword ? "Uses a password and single sign-on" : "Uses single sign-on";
  return hasPassword ? "Uses a password" : "Has no password";
}
