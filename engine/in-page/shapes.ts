import { z } from "zod";

// What the in-page code returns. That code imports only the types, and the worker checks each answer.

const boxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
/** In the pixels of a screenshot. */
export type Box = z.infer<typeof boxSchema>;

const controlSchema = z.object({ role: z.string(), name: z.string() });
export type Control = z.infer<typeof controlSchema>;

const lineSchema = z.object({
  kind: z.enum(["text", "heading", "region", "image", "control"]),
  /** The words, or the accessible name. */
  text: z.string(),
  role: z.string().optional(),
  ref: z.string().optional(),
  level: z.number().optional(),
  /** Walkon's own words for a state or for how text is concealed. */
  states: z.array(z.string()),
  /** The page's words for a control: its value, its options, and visible text that is not its name. */
  details: z.array(z.tuple([z.string(), z.string()])).optional(),
  /** Pixels above (negative) or below the viewport. */
  distance: z.number(),
  /** Pixels from the top of the viewport. */
  top: z.number(),
});
export type Line = z.infer<typeof lineSchema>;

const viewSchema = z.object({
  documentId: z.string(),
  url: z.string(),
  title: z.string(),
  isHtml: z.boolean(),
  focusRef: z.string().optional(),
  lines: z.array(lineSchema),
  /** The headings of the whole page, when some of it was left out. */
  outline: z.array(z.string()),
  moreAbove: z.boolean(),
  moreBelow: z.boolean(),
  modal: z.boolean(),
  /** The text of what the target's selectors mark as personal data. */
  privateTexts: z.array(z.string()),
  nextRef: z.number(),
});
export type View = z.infer<typeof viewSchema>;

const linkSchema = z.object({ url: z.string(), name: z.string(), shared: z.boolean(), offered: z.boolean() });
export type Link = z.infer<typeof linkSchema>;

export const TEXT_SOURCES = ["visible", "quoted", "concealed", "hidden", "comment", "attribute", "style"] as const;
export type TextSource = (typeof TEXT_SOURCES)[number];

const harvestSchema = z.object({
  texts: z.record(z.enum(TEXT_SOURCES), z.string()),
  links: z.array(linkSchema),
  complete: z.boolean(),
});
export type Harvest = z.infer<typeof harvestSchema>;

const obstacleSchema = z.object({
  obstacle: z.enum([
    "gone",
    "hidden",
    "disabled",
    "covered",
    "not-a-field",
    "read-only",
    "not-a-select",
    "no-such-option",
    "bad-value",
    "not-a-web-link",
  ]),
  control: controlSchema.optional(),
  /** What covers the control, or the options that it has. */
  about: z.string().optional(),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

const aimSchema = z.object({ control: controlSchema, x: z.number(), y: z.number() });
export type Aim = z.infer<typeof aimSchema>;

const fieldSchema = z.object({ control: controlSchema, isPassword: z.boolean(), needsTyping: z.boolean() });
export type Field = z.infer<typeof fieldSchema>;

export const ANSWERS = {
  arm: z.undefined(),
  quiet: z.undefined(),
  observe: viewSchema,
  harvest: harvestSchema,
  aim: z.union([obstacleSchema, aimSchema]),
  focusField: z.union([obstacleSchema, fieldSchema]),
  choose: z.union([obstacleSchema, z.object({ control: controlSchema })]),
  scroll: z.boolean(),
  shownText: z.string(),
  boxesOf: z.array(boxSchema),
  pictureBoxes: z.array(boxSchema),
  invalidSelectors: z.array(z.string()),
};
