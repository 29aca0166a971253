import { z } from "zod";
import { requiredText } from "./fields";

/** `{env:NAME}` is the machine's, `{captured:name}` was handed out by the app, and `{generated:password}` is made up for one run. */
export const SECRET_TOKEN = /\{(env|captured|generated):(\w{1,100})\}/g;
export const GENERATED_PASSWORD = "{generated:password}";

export function envToken(name: string): string {
  return `{env:${name}}`;
}

export function envNamesIn(text: string): string[] {
  return [
    ...new Set([...text.matchAll(SECRET_TOKEN)].flatMap(([, kind, name]) => (kind === "env" && name ? name : []))),
  ];
}

/** Walkon's own settings, and the credentials of providers and of the database. No token reads these. */
const RESERVED_NAME =
  /^(WALKON_|ANTHROPIC_|CLAUDE_|OPENAI_|AWS_|AZURE_|GOOGLE_APPLICATION_|OTEL_|NEXTAUTH_|NODE_|npm_|AUTH_(SECRET|URL|TRUST_HOST)$|DATABASE_URL$|PORT$|PG(PASSWORD|USER|HOST|PORT|DATABASE|PASSFILE|SSL\w+)$)/i;

export function isReservedName(name: string): boolean {
  return RESERVED_NAME.test(name);
}

export const secretNameSchema = requiredText(100)
  .transform((text) => envNamesIn(text)[0] ?? text)
  .pipe(
    z
      .string()
      .regex(/^[A-Za-z_]\w*$/, "Give the name of a variable, such as TILL_CODE.")
      .refine(
        (name) => !isReservedName(name),
        "This is one of Walkon's own settings or a provider's key, which no token may read.",
      ),
  );

function withNamesChecked(text: z.ZodString): z.ZodString {
  return text.refine(
    (value) => envNamesIn(value).every((name) => secretNameSchema.safeParse(name).success),
    "No token may read that variable.",
  );
}

/** A value that must not be stored, so it is given as a token. */
export const secretField = withNamesChecked(
  requiredText(300).refine(
    (text) => envNamesIn(text).length > 0,
    "Write a token such as {env:SHOP_PASSWORD}. The value belongs in the worker's .env, not here.",
  ),
);

/** Plain text, or a token where the value is to be kept secret. */
export const optionallySecretField = withNamesChecked(requiredText(300));
