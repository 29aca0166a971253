import { z } from "zod";
import { deviceSchema } from "../cast";
import type { ErrorCode } from "../errors";
import { findingStatusSchema, severitySchema } from "../finding";
import { driverSchema, eventSchema, sightingSchema } from "../record";
import { idSchema, type Page, timeSchema } from "./common";
import { sightingViewSchema, stepViewSchema } from "./run";

/** `model` is the reviewer model, and `harness` is Walkon itself. */
export const authorKindSchema = z.enum(["person", "token", "harness", "model"]);
export type AuthorKind = z.infer<typeof authorKindSchema>;

export const verdictSchema = z.enum(["supported", "unsupported", "unsure"]);
export type Verdict = z.infer<typeof verdictSchema>;

/** `new` was seen in one batch only, and `regressed` was seen again after it was fixed. */
export const trendSchema = z.enum(["new", "ongoing", "regressed"]);
export type Trend = z.infer<typeof trendSchema>;

export const assigneeSchema = z.object({ id: idSchema, name: z.string() });
export type Assignee = z.infer<typeof assigneeSchema>;

export const findingSummarySchema = sightingSchema
  .pick({ title: true, kind: true, severity: true, symptom: true, route: true, locus: true, fingerprint: true })
  .extend({
    id: idSchema,
    target: z.string(),
    status: findingStatusSchema,
    /** Who set the status. Null while it is pending and the reviewer pass may settle it. */
    statusBy: authorKindSchema.nullable(),
    /** It is or once was of high severity, so confirming it takes `acknowledged`, and never happens in bulk. */
    needsAcknowledgement: z.boolean(),
    /** The reviewer model's latest. */
    verdict: verdictSchema.nullable(),
    trend: trendSchema,
    sightingCount: z.int(),
    personas: z.array(z.string()),
    firstCommit: z.string().nullable(),
    lastCommit: z.string().nullable(),
    assignee: assigneeSchema.nullable(),
    /** Always http or https. */
    ticketUrl: z.string().nullable(),
    /** Goes back as `expectedVersion` with a change. */
    version: z.int(),
    firstSeenAt: timeSchema,
    lastSeenAt: timeSchema,
  });
export type FindingSummary = z.infer<typeof findingSummarySchema>;

/** `counts` follows every filter but the status. */
export type FindingPage = Page<FindingSummary> & { counts: Record<FindingSummary["status"], number> };

export const reviewViewSchema = z.object({
  outcome: z.enum(["settled", "advised", "set_aside", "skipped", "failed"]),
  /** Walkon's own account of the outcome, such as why the model only advises. */
  message: z.string(),
  /** Null where no model answered, as are `reasons` and `modelId`. */
  verdict: verdictSchema.nullable(),
  reasons: sightingSchema.shape.actual.nullable(),
  /** The steps that the model relied on. */
  steps: z.array(z.int()),
  pageInstructs: z.boolean(),
  modelId: z.string().nullable(),
  createdAt: timeSchema,
});
export type ReviewView = z.infer<typeof reviewViewSchema>;

export const findingSightingSchema = sightingViewSchema.extend({
  driver: driverSchema.nullable(),
  modelId: z.string().nullable(),
  persona: z.string(),
  scenario: z.string(),
  batchId: idSchema,
  commit: z.string().nullable(),
  /** The address that took the place of the target's base URL. */
  previewUrl: z.string().nullable(),
  review: reviewViewSchema.nullable(),
});
export type FindingSighting = z.infer<typeof findingSightingSchema>;

export const changeKindSchema = z.enum([
  "status",
  "regressed",
  "severity",
  "title",
  "assignee",
  "ticket",
  "comment",
  "note",
  "merged_into",
  "merged_from",
  "split_into",
  "split_from",
]);
export type ChangeKind = z.infer<typeof changeKindSchema>;

/** One entry in a finding's history. */
export const changeViewSchema = z.object({
  id: idSchema,
  kind: changeKindSchema,
  /** The finding's status and severity after the change. */
  status: findingStatusSchema,
  severity: severitySchema,
  /** The old and the new status, severity, title, assignee's name or ticket link. */
  from: sightingSchema.shape.title.nullable(),
  to: sightingSchema.shape.title.nullable(),
  /** A reason, a comment or a note, or the title of the other finding. It may quote a page. */
  text: sightingSchema.shape.actual.nullable(),
  /** The other finding of a merge or a split. */
  otherId: idSchema.nullable(),
  by: z.object({ kind: authorKindSchema, name: z.string() }),
  createdAt: timeSchema,
});
export type ChangeView = z.infer<typeof changeViewSchema>;

export const pathStepSchema = stepViewSchema.pick({
  n: true,
  tool: true,
  action: true,
  failed: true,
  url: true,
  title: true,
  hasScreenshot: true,
});
export type PathStep = z.infer<typeof pathStepSchema>;

export const citedStepSchema = stepViewSchema.extend({
  /** The lines of the observation around the quote, cut where it starts and ends. Null where it is not there. */
  extract: z.object({ before: z.string(), match: z.string(), after: z.string() }).nullable(),
});
export type CitedStep = z.infer<typeof citedStepSchema>;

/** What one sighting rests on. Its `highlight` and `quoteFound` are in `sighting`. */
export const evidenceSchema = z.object({
  sighting: findingSightingSchema,
  device: deviceSchema,
  /** Every step up to the last cited one. */
  path: z.array(pathStepSchema),
  /** The first ten cited steps. */
  steps: z.array(citedStepSchema),
  /** The events of those steps. */
  events: z.array(eventSchema),
  /** The run's `suspected_injection` events. Their `untrustedExtract` is the text to highlight. */
  injections: z.array(eventSchema),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const duplicateSchema = findingSummarySchema.extend({
  /** Walkon's own sentence on what the two have in common. */
  why: z.string(),
});
export type Duplicate = z.infer<typeof duplicateSchema>;

export const findingViewSchema = findingSummarySchema.extend({
  /** From the sighting that was asked for, or else the newest of the most severe. */
  evidence: evidenceSchema,
  /** The most recent, newest first. */
  sightings: z.array(findingSightingSchema),
  /** The reviewer pass's latest verdict, or else its latest word. */
  review: reviewViewSchema.nullable(),
  /** Likely duplicates, the likeliest first. */
  duplicates: z.array(duplicateSchema),
  /** The findings that were merged into this one, each with a sighting that `splitFinding` takes to part them. */
  merged: z.array(z.object({ id: idSchema, title: sightingSchema.shape.title, sightingId: idSchema })),
  /** Newest first, with that of the merged findings left to them. */
  history: z.array(changeViewSchema),
});
export type FindingView = z.infer<typeof findingViewSchema>;

/** In the order asked. One finding's refusal does not hold up the others. */
export type BulkResult = {
  items: ({ id: string; finding: FindingSummary } | { id: string; error: { code: ErrorCode; message: string } })[];
};

/** `from` is what remains, and `split` is the pending finding that was parted from it. */
export type SplitResult = { from: FindingSummary; split: FindingSummary };
