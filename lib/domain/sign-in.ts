import { z } from "zod";
import { requiredText, slugSchema, uniqueBy } from "./fields";
import { optionallySecretField, secretField } from "./tokens";

/** A file in one of the target's own folders on the worker, never a path that leaves it. */
const fileNameSchema = requiredText(200).regex(/^\w[\w .-]*$/, "Give a file name such as editor.json, with no folder.");

export const accountSchema = z
  .strictObject({
    role: slugSchema,
    username: optionallySecretField.optional(),
    password: secretField.optional(),
    /** The base32 key or the otpauth:// address of a one-time code. */
    totp: secretField.optional(),
    /** A saved Playwright storageState, which stands in for the form. */
    storageState: fileNameSchema.optional(),
  })
  .refine((account) => (account.password === undefined) !== (account.storageState === undefined), {
    path: ["password"],
    message: "Give a password or a saved state, and only one of them.",
  });
export type Account = z.infer<typeof accountSchema>;

const selector = requiredText(300).optional();

export const signInSchema = z
  .strictObject({
    /** The page of the form, as a path or an address. Nothing is filled anywhere else. */
    page: requiredText(2000).optional(),
    /** From the lowest role to the highest. */
    accounts: z.array(accountSchema).max(20).superRefine(uniqueBy("role")).default([]),
    /** CSS selectors, where the engine does not find these by itself. `start` opens the form or the single sign-on. */
    selectors: z
      .strictObject({ start: selector, username: selector, password: selector, code: selector, submit: selector })
      .default({}),
    /** Text that shows only once signed in. */
    successText: requiredText(300).optional(),
    /** Sent to the base URL's origin alone, as are `headers`. */
    basicAuth: z.strictObject({ username: optionallySecretField, password: secretField }).optional(),
    headers: z
      .array(
        z.strictObject({
          name: requiredText(100)
            .toLowerCase()
            .regex(/^[a-z][\w-]*$/, "Give a header name such as x-vercel-protection-bypass.")
            .refine(
              (name) => !/^(host|cookie|connection|upgrade|content-|transfer-)/.test(name),
              "The browser sets this header itself.",
            ),
          value: secretField,
        }),
      )
      .max(10)
      .superRefine(uniqueBy("name"))
      .default([]),
  })
  .refine((signIn) => signIn.page || signIn.accounts.every((account) => account.storageState), {
    path: ["page"],
    message: "Give the page of the sign-in form, such as /login.",
  });
export type SignIn = z.infer<typeof signInSchema>;
