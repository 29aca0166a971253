import { z } from "zod";

export const violationSchema = z.object({
  rule: z.string(),
  impact: z.string(),
  help: z.string(),
  region: z.string(),
  shared: z.boolean(),
  count: z.number(),
  /** The first element that fails: a selector without positions, its markup, and axe's advice. */
  element: z.string(),
  html: z.string(),
  advice: z.string(),
});
export type Violation = z.infer<typeof violationSchema>;
