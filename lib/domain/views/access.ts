import { z } from "zod";
import { requiredText } from "../fields";
import { type Role, roleSchema } from "../permissions";
import { MIN_PASSWORD_LENGTH } from "../settings";
import { idSchema, timeSchema } from "./common";

export const emailSchema = requiredText(254).toLowerCase().pipe(z.email("This is not an email address."));

export const passwordSchema = z.string("This is required.").max(1000, "Use at most 1,000 characters.");
export const newPasswordSchema = passwordSchema.min(
  MIN_PASSWORD_LENGTH,
  `Use at least ${MIN_PASSWORD_LENGTH} characters.`,
);

/** Only ever hashed, so any text will do, and a wrong one is unknown. */
export const codeSchema = z.string("This is required.");

export const setupStateSchema = z.object({ needsAdmin: z.boolean() });
export type SetupState = z.infer<typeof setupStateSchema>;

export const personViewSchema = z.object({
  id: idSchema,
  email: z.string(),
  role: roleSchema,
  hasPassword: z.boolean(),
  usesOidc: z.boolean(),
  createdAt: timeSchema,
  disabledAt: timeSchema.nullable(),
});
export type PersonView = z.infer<typeof personViewSchema>;

export const inviteViewSchema = z.object({ email: z.string(), role: roleSchema, expiresAt: timeSchema });
export type InviteView = z.infer<typeof inviteViewSchema>;
/** The code is shown this once. */
export type NewInvite = InviteView & { code: string };

/** The set-up code, an invitation and a password reset are all invites. */
export type InviteState =
  { state: "unknown" | "expired" | "setup" } | { state: "invitation" | "reset"; email: string; role: Role };

/** The invite of an email that a person already has is that person's password reset. */
export const peopleSchema = z.object({ people: z.array(personViewSchema), invites: z.array(inviteViewSchema) });
export type People = z.infer<typeof peopleSchema>;

export const DEFAULT_TOKEN_DAYS = 90;

export const tokenViewSchema = z.object({
  id: idSchema,
  name: z.string(),
  role: roleSchema,
  createdAt: timeSchema,
  state: z.enum(["active", "expired", "revoked"]),
  /** Null for a token that never expires. */
  expiresAt: timeSchema.nullable(),
  /** Up to a minute behind. */
  lastUsedAt: timeSchema.nullable(),
  revokedAt: timeSchema.nullable(),
});
export type TokenView = z.infer<typeof tokenViewSchema>;
/** The token is shown this once. */
export type NewToken = TokenView & { token: string };
