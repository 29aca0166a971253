import { z } from "zod";
import { personaSchema, scenarioSchema } from "./cast";
import { findingKindSchema, severitySchema, symptomSchema } from "./finding";
import { limitsSchema } from "./limits";
import { targetSchema, writeExceptionSchema } from "./target";

/** Text that a page or a model wrote. The mark travels with the schema to whoever reads a record. */
const untrustedText = z.string().meta({ untrusted: true, description: "Untrusted text from a page or a model." });

export const driverSchema = z.enum(["model", "explorer", "replay"]);
export type DriverName = z.infer<typeof driverSchema>;

export const outcomeSchema = z.enum([
  "completed",
  "failed",
  "stuck",
  "budget_exhausted",
  "timed_out",
  "sign_in_failed",
  "provider_filtered",
  "cancelled",
  "interrupted",
  "errored",
]);
export type Outcome = z.infer<typeof outcomeSchema>;

/** The copy of the settings that a run used, so that later edits do not rewrite its record. */
export const runSettingsSchema = z.object({
  target: targetSchema,
  persona: personaSchema.omit({ scenarios: true, limits: true }),
  scenario: scenarioSchema,
  limits: limitsSchema.required(),
});
export type RunSettings = z.infer<typeof runSettingsSchema>;

export const problemSchema = z.object({ kind: z.enum(["console", "exception", "request"]), text: untrustedText });
export type Problem = z.infer<typeof problemSchema>;

export const stepSchema = z.object({
  n: z.int().positive(),
  tool: z.string(),
  input: z.record(z.string(), z.union([untrustedText, z.number(), z.boolean()])),
  /** What was done, in one line: `Clicked button "Save"`, or why it was not. */
  action: untrustedText,
  failed: z.boolean(),
  /** What the model said as it chose this step. */
  thought: untrustedText,
  url: untrustedText,
  title: untrustedText,
  /** The page after the action, as the driver saw it. */
  observation: untrustedText,
  /** Text that the page holds but does not render. No persona is sent it. */
  hiddenText: untrustedText,
  problems: z.array(problemSchema),
  durationMs: z.int().nonnegative(),
});
export type Step = z.infer<typeof stepSchema>;

export const eventKindSchema = z.enum([
  "suspected_injection",
  "off_origin_blocked",
  "write_blocked",
  "uncited_finding",
  "secret_refused",
  "provider_filtered",
  "provider_retry",
  "sighting_set_aside",
  "malformed_call",
  "address_refused",
  "target_unreachable",
  "limit_reached",
]);
export type EventKind = z.infer<typeof eventKindSchema>;

/** Walkon stopped something that the page or the driver tried. */
export const BLOCK_KINDS: EventKind[] = ["off_origin_blocked", "write_blocked", "address_refused", "secret_refused"];

export const eventSchema = z.object({
  kind: eventKindSchema,
  step: z.int().positive().optional(),
  /** Walkon's own sentence. It may name a host, and holds no other page text. */
  detail: z.string(),
  /** The page's or the model's words: a blocked address, or the extract of a suspected injection. */
  untrustedExtract: untrustedText.optional(),
  /** Where on the page a suspected injection was found. */
  source: z.string().optional(),
  confidence: z.enum(["low", "high"]).optional(),
  /** The allow list entry that would admit a blocked request. */
  allowHost: z.object({ host: z.string(), access: z.enum(["visit", "load"]) }).optional(),
  /** The exception that would admit a blocked write. */
  allowWrite: writeExceptionSchema.optional(),
  /** How many further events of this kind were counted and not kept. */
  count: z.int().positive().optional(),
});
export type RunEvent = z.infer<typeof eventSchema>;

export const sightingSchema = z.object({
  /** `model` is a persona's claim; the harness files only what it measured, under any driver. */
  source: z.enum(["model", "harness"]),
  title: untrustedText,
  kind: findingKindSchema,
  severity: severitySchema,
  symptom: symptomSchema,
  steps: z.array(z.int().positive()).min(1),
  expected: untrustedText,
  actual: untrustedText,
  quote: untrustedText.optional(),
  /** The path with ids folded, or `*` for what is not tied to one page. */
  route: untrustedText,
  locus: untrustedText,
  fingerprint: z.string(),
  /** Where the locus is in the screenshot of one cited step, in its pixels. */
  highlight: z
    .object({ step: z.int(), x: z.number(), y: z.number(), width: z.number(), height: z.number() })
    .optional(),
});
export type Sighting = z.infer<typeof sightingSchema>;

export const usageSchema = z.object({
  modelCalls: z.int(),
  /** Input that was neither read from the cache nor written to it. */
  inputTokens: z.int(),
  outputTokens: z.int(),
  cacheReadTokens: z.int(),
  cacheWriteTokens: z.int(),
  /** Null when the model's price is not known. */
  costUsd: z.number().nullable(),
});
export type Usage = z.infer<typeof usageSchema>;

export const NO_USAGE: Usage = {
  modelCalls: 0,
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  costUsd: 0,
};

export function totalTokens(usage: Omit<Usage, "modelCalls" | "costUsd">): number {
  return usage.inputTokens + usage.outputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
}

export const runEndSchema = z.object({
  outcome: outcomeSchema,
  /** Walkon's own account of why the run ended. */
  message: z.string(),
  /** The persona's claim. The explorer has no goal and makes none. */
  goalMet: z.boolean().optional(),
  summary: untrustedText.optional(),
});
export type RunEnd = z.infer<typeof runEndSchema>;

/** What "Check connection" saw when it loaded a target's base URL with no model. */
export const connectionReportSchema = z.object({
  loaded: z.boolean(),
  message: z.string(),
  url: untrustedText,
  title: untrustedText,
  /** A JPEG in base64. */
  screenshot: z.base64().optional(),
  blocked: z.array(eventSchema),
  /** One sign-in for each account. */
  roles: z.array(
    z.object({ role: z.string(), signedIn: z.boolean(), message: z.string(), screenshot: z.base64().optional() }),
  ),
  /** `weak` is a common word, which cannot be masked without giving it away. */
  secrets: z.array(z.object({ name: z.string(), state: z.enum(["set", "weak", "too_short", "not_set"]) })),
});
export type ConnectionReport = z.infer<typeof connectionReportSchema>;
