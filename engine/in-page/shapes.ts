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
  /** Rises when the page reuses a control for something else, such as another row. */
  revision: z.number().optional(),
  /** On a frame of another origin, which is read by itself. */
  frameRef: z.string().optional(),
  level: z.number().optional(),
  /** Walkon's own words for a state or for how text is concealed. */
  states: z.array(z.string()),
  /** The page's words for a control: its value, its options, and visible text that is not its name. */
  details: z.record(z.string(), z.string()).optional(),
  /** Pixels above (negative) or below the viewport. */
  distance: z.number(),
  /** Pixels from the top of the viewport. */
  top: z.number(),
  /** For what is on screen. */
  box: boxSchema.optional(),
});
export type Line = z.infer<typeof lineSchema>;

const viewSchema = z.object({
  documentId: z.string(),
  url: z.string(),
  title: z.string(),
  isHtml: z.boolean(),
  focusRef: z.string().optional(),
  lines: z.array(lineSchema),
  /** Messages that came and went since the last look; for a screen reader, what live regions announced. */
  messages: z.array(z.string()),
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

export type ViewOptions = {
  firstRef: number;
  privateSelectors: string[];
  screenReader: boolean;
  /** Reads all of the page, not only what is near the viewport. */
  whole: boolean;
};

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
    "changed",
    "hidden",
    "disabled",
    "covered",
    "moved",
    "no-tab-stop",
    "in-a-group",
    "not-a-field",
    "read-only",
    "not-a-select",
    "no-such-option",
    "no-such-text",
    "ambiguous-text",
    "no-file-chooser",
    "bad-value",
    "not-a-web-link",
  ]),
  control: controlSchema.optional(),
  /** What covers the control, or the options that it has. */
  about: z.string().optional(),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

function unlessObstructed<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodUnion<[typeof obstacleSchema, z.ZodObject<Shape>]> {
  return z.union([obstacleSchema, z.object(shape)]);
}

const point = { x: z.number(), y: z.number() };
export type Aim = { control: Control; x: number; y: number };
export type Field = { control: Control; isPassword: boolean; needsTyping: boolean };

const refField = z.object({ ref: z.string() }).optional();
const signInFormSchema = z.object({
  username: refField,
  password: refField,
  /** One field, or one for each digit. */
  code: z.array(z.object({ ref: z.string() })),
  submit: refField,
  /** Where the form posts. */
  action: z.string(),
});
export type SignInForm = z.infer<typeof signInFormSchema>;

export const ANSWERS = {
  arm: z.undefined(),
  quiet: z.undefined(),
  observe: viewSchema,
  harvest: harvestSchema,
  aim: unlessObstructed({ control: controlSchema, ...point }),
  aimThrough: unlessObstructed(point),
  guardClick: z.undefined(),
  clickMissed: z.boolean(),
  refForText: unlessObstructed({ ref: z.string(), nextRef: z.number() }),
  tabProgress: unlessObstructed({ control: controlSchema, kind: z.enum(["reached", "ahead", "behind"]) }),
  originOf: z.string().optional(),
  focusField: unlessObstructed({ control: controlSchema, isPassword: z.boolean(), needsTyping: z.boolean() }),
  insertSecret: z.boolean(),
  heldValue: z.string(),
  choose: unlessObstructed({ control: controlSchema }),
  scroll: z.boolean(),
  shownText: z.string(),
  boxesToCover: z.object({
    secret: z.array(boxSchema),
    personal: z.array(boxSchema),
    frames: z.array(z.object({ frameRef: z.string(), box: boxSchema })),
  }),
  pictureBoxes: z.array(boxSchema),
  invalidSelectors: z.array(z.string()),
  signInForms: z.object({ forms: z.array(signInFormSchema), start: refField, consent: refField, nextRef: z.number() }),
};
