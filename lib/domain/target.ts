import { RE2JS } from "re2js";
import { z } from "zod";
import { baseUrlSchema, hostEntrySchema, pathPatternSchema } from "./address";
import { requiredText, slugSchema, textField, uniqueBy } from "./fields";
import { signInSchema } from "./sign-in";
import { envNamesIn, secretNameSchema } from "./tokens";

export const accessSchema = z.enum(["visit", "load", "sign_in"]);
export type Access = z.infer<typeof accessSchema>;

export const allowEntrySchema = z.strictObject({ host: hostEntrySchema, access: accessSchema.default("visit") });
export type AllowEntry = z.infer<typeof allowEntrySchema>;

export const writeMethodSchema = z.enum(["POST", "PUT", "PATCH", "DELETE"]);

const narrowPath = pathPatternSchema.refine(
  (path) => /[^/*]/.test(path) || path === "/",
  "Name a path; this one would allow every write.",
);
/** Without a host, an exception holds on the base URL's origin. */
const exceptionHost = hostEntrySchema.optional();

/** One kind of write that a read-only target lets through. */
export const writeExceptionSchema = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("request"),
    method: writeMethodSchema.default("POST"),
    path: narrowPath,
    host: exceptionHost,
  }),
  z.strictObject({ kind: z.literal("socket"), path: narrowPath, host: exceptionHost }),
  z.strictObject({
    kind: z.literal("server_action"),
    id: requiredText(128).regex(/^[0-9a-f]+$/i, "Give the value of the Next-Action header."),
    host: exceptionHost,
  }),
]);
export type WriteException = z.infer<typeof writeExceptionSchema>;

/** RE2 syntax, since these run on hostile text and must stay linear. */
const linearPattern = requiredText(300).superRefine((pattern, context) => {
  try {
    if (RE2JS.compile(pattern).matches(""))
      context.addIssue({ code: "custom", message: "This pattern matches empty text." });
  } catch {
    context.addIssue({
      code: "custom",
      message: "This is not an RE2 regular expression (no look-around or back-references).",
    });
  }
});

export const personalDataSchema = z.strictObject({
  hide: z.boolean().default(true),
  patterns: z.array(linearPattern).max(20).default([]),
  selectors: z.array(requiredText(300)).max(20).default([]),
});
export type PersonalDataRules = z.infer<typeof personalDataSchema>;

export const targetSchema = z.strictObject({
  slug: slugSchema,
  baseUrl: baseUrlSchema,
  allow: z.array(allowEntrySchema).max(100).superRefine(uniqueBy("host")).default([]),
  readOnly: z.boolean().default(true),
  writeExceptions: z.array(writeExceptionSchema).max(50).default([]),
  /** Paths that are never requested, such as sign-out, whether or not the target is read-only. */
  neverOpen: z.array(pathPatternSchema).max(50).default([]),
  personalData: personalDataSchema.prefault({}),
  /** The variables that a scenario's `{env:NAME}` may read on this target. */
  secrets: z.array(secretNameSchema).max(50).default([]),
  /** Hosts besides the base URL's where a secret may be typed or sent, such as the app's API. */
  secretHosts: z.array(hostEntrySchema).max(20).default([]),
  signIn: signInSchema.prefault({}),
  /** Lets a model see screenshots, with secrets covered, although the target has secrets or a sign-in. */
  sendScreenshots: z.boolean().default(false),
  /** Intended behaviour that a persona should not report. */
  notes: textField(4000).default(""),
});
export type Target = z.infer<typeof targetSchema>;
export type TargetInput = z.input<typeof targetSchema>;

/** Every variable that a run on the target may read: a scenario's secrets, and those of the sign-in. */
export function secretNamesOf({ secrets, signIn }: Pick<Target, "secrets" | "signIn">): string[] {
  return [...new Set([...secrets, ...envNamesIn(JSON.stringify(signIn))])];
}

export function holdsCredentials(target: Pick<Target, "secrets" | "signIn">): boolean {
  return target.signIn.accounts.length > 0 || secretNamesOf(target).length > 0;
}
