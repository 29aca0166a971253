import { z } from "zod";

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const message = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(message).int(message).min(min, message).max(max, message);
}

export const MIN_PASSWORD_LENGTH = 8;

export const OIDC_SETTINGS = ["WALKON_OIDC_ISSUER", "WALKON_OIDC_CLIENT_ID", "WALKON_OIDC_CLIENT_SECRET"] as const;

// Only TLS shows that an answer comes from the issuer.
const issuerSchema = z.union(
  [z.url({ protocol: /^https$/ }), z.url({ protocol: /^http$/, hostname: /^(localhost|127\.0\.0\.1|\[::1\])$/ })],
  "must be an https address, or an http one on localhost",
);

export const settingsSchema = z
  .object({
    PORT: wholeNumber(1, 65_535).default(4310),
    WALKON_HOST: z.union([z.hostname(), z.ipv6()], "must be a host name or an IP address").default("127.0.0.1"),
    WALKON_DATA_DIR: z.string().default(".walkon"),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, "must start with postgresql://")
      .optional(),
    ANTHROPIC_API_KEY: z.string().optional(),
    ANTHROPIC_BASE_URL: z.url({ protocol: /^https?$/, error: "must be an http or https address" }).optional(),
    WALKON_MODEL: z.string().default("claude-sonnet-5-6"),
    WALKON_REVIEW_MODEL: z.string().optional(),
    WALKON_SECRETS: z.string().optional(),
    WALKON_CONCURRENCY: wholeNumber(1, 64).default(2),
    WALKON_BROWSER: z.string().optional(),
    WALKON_INIT_EMAIL: z.email("must be an email address").optional(),
    WALKON_INIT_PASSWORD: z
      .string()
      .min(MIN_PASSWORD_LENGTH, `must have at least ${MIN_PASSWORD_LENGTH} characters`)
      .optional(),
    WALKON_INIT_TOKEN: z.string().min(32, "must have at least 32 characters").optional(),
    WALKON_OIDC_ISSUER: issuerSchema.optional(),
    WALKON_OIDC_CLIENT_ID: z.string().optional(),
    WALKON_OIDC_CLIENT_SECRET: z.string().optional(),
  })
  .superRefine((settings, context) => {
    const given = OIDC_SETTINGS.find((name) => settings[name]);
    for (const name of OIDC_SETTINGS.filter((name) => given && !settings[name])) {
      context.addIssue({ code: "custom", path: [name], message: `must be set along with ${given}` });
    }
  })
  .refine((settings) => !settings.WALKON_INIT_EMAIL || settings.WALKON_INIT_PASSWORD, {
    path: ["WALKON_INIT_PASSWORD"],
    message: "must be set along with WALKON_INIT_EMAIL",
  })
  .refine((settings) => !settings.WALKON_INIT_PASSWORD || settings.WALKON_INIT_EMAIL, {
    path: ["WALKON_INIT_EMAIL"],
    message: "must be set along with WALKON_INIT_PASSWORD",
  });
export type Settings = z.infer<typeof settingsSchema>;
