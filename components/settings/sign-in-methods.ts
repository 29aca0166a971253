import type { PersonView } from "@/lib/domain/views/access";

export function signInMethods({ hasPassword, usesOidc }: PersonView): string {
  if (usesOidc) return hasPassword ? "Password and single sign-on" : "Single sign-on";
  return hasPassword ? "Password" : "No password";
}
