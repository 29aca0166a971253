import { z } from "zod";

// What the checks' in-page code returns. That code imports only the types.

export const spotSchema = z.object({
  role: z.string(),
  name: z.string(),
  /** A selector without positions, which is the same on every row and in every run. */
  signature: z.string(),
  region: z.string(),
  shared: z.boolean(),
  /** It is part of an alert or a toast. */
  isNotice: z.boolean(),
  /** In the pixels of a screenshot, when the element is on screen. */
  box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).optional(),
});
/** An element, in words that hold no field's value. */
export type Spot = z.infer<typeof spotSchema>;

export const flawSchema = z.object({
  rule: z.string(),
  spot: spotSchema,
  note: z.string(),
  /** The page's own words that are at fault. */
  quote: z.string().optional(),
  count: z.number(),
});
/** All the elements of one region that break one rule, told by the first of them. */
export type Flaw = z.infer<typeof flawSchema>;
export const flawsSchema = z.array(flawSchema);

export const violationSchema = flawSchema.extend({ impact: z.string(), help: z.string() });
export type Violation = z.infer<typeof violationSchema>;

export const candidateSchema = z.object({
  kind: z.enum(["button", "custom", "unfocusable", "placeholder", "anchor", "choice", "hover"]),
  spot: spotSchema,
  href: z.string(),
});
/** Something that is worth trying in a spare page. */
export type Candidate = z.infer<typeof candidateSchema>;

export const effectSchema = z.object({
  /** Another document or another path. */
  left: z.boolean(),
  /** Anything at all: markup, scrolling, focus, a request. */
  stirred: z.boolean(),
  /** What a person would notice: other text, or another state of the control. */
  shown: z.boolean(),
  revealed: z.boolean(),
  /** Cookies or storage may have changed. */
  stored: z.boolean(),
  dialog: z.boolean(),
});
export type Effect = z.infer<typeof effectSchema>;

export const dialogStateSchema = z.object({
  isOpen: z.boolean(),
  isModal: z.boolean(),
  stops: z.number(),
  focus: z.enum(["inside", "outside", "nowhere"]),
  openerRemains: z.boolean(),
});
export type DialogState = z.infer<typeof dialogStateSchema>;

export const answerSchema = z.object({ status: z.number(), redirected: z.boolean(), text: z.string() });
export type Answer = z.infer<typeof answerSchema>;

export const waitSchema = z.object({ url: z.string(), ms: z.number(), isPage: z.boolean() });
export type Wait = z.infer<typeof waitSchema>;

/** `nth` tells apart controls with one role and name. */
const handleSchema = z.object({ role: z.string(), name: z.string(), nth: z.number() });
export type Handle = z.infer<typeof handleSchema>;

const fieldSchema = handleSchema.extend({
  type: z.string(),
  /** Its name, id and autocomplete attributes. */
  purpose: z.string(),
  isEmpty: z.boolean(),
  required: z.boolean(),
  min: z.string(),
  max: z.string(),
  maxLength: z.number(),
  option: z.string().optional(),
});
export type FormField = z.infer<typeof fieldSchema>;

export const formSchema = z.object({
  action: z.string(),
  isSearch: z.boolean(),
  fields: z.array(fieldSchema),
  submit: handleSchema,
});
export type Form = z.infer<typeof formSchema>;

/** `quick` keeps axe to what is on screen where the page is large. */
export type AxeScope = { runOnly?: string[]; quick?: boolean };
