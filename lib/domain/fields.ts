import { z } from "zod";

/** Text that a person typed. Postgres stores neither NUL nor half a surrogate pair. */
export function textField(max: number): z.ZodString {
  return z
    .string({ error: (issue) => (issue.input === undefined ? "This is required." : "This must be text.") })
    .trim()
    .max(max, `Use at most ${max.toLocaleString("en")} characters.`)
    .refine((text) => !text.includes("\0") && text.isWellFormed(), "This holds a character that cannot be stored.");
}

export function requiredText(max: number): z.ZodString {
  return textField(max).min(1, "This is required.");
}

export const slugSchema = requiredText(64)
  .toLowerCase()
  .regex(/^[a-z0-9]+([-_.][a-z0-9]+)*$/, "Use letters, digits and hyphens, such as shop-staging.");

/** Flags each item of a list whose `key` an earlier item already has. */
export function uniqueBy<Key extends string>(
  key: Key,
): (items: Record<Key, string>[], context: z.RefinementCtx) => void {
  return (items, context) => {
    const seen = new Set<string>();
    items.forEach((item, index) => {
      if (seen.has(item[key])) {
        context.addIssue({ code: "custom", path: [index, key], message: `${item[key]} is in the list twice.` });
      }
      seen.add(item[key]);
    });
  };
}
