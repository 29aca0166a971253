import type { z } from "zod";

export const ERROR_STATUS = {
  invalid_input: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** Messages by the path of the field, such as `allow.1.host`. */
export type FieldErrors = Record<string, string>;

/** A failure that is safe to show as it is. Anything else is reported as `internal`. */
export class WalkonError extends Error {
  override readonly name = "WalkonError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly fields?: FieldErrors,
  ) {
    super(message);
  }
}

export function invalidInput(error: z.ZodError): WalkonError {
  const fields: FieldErrors = Object.fromEntries(
    error.issues
      .flatMap((issue) =>
        issue.code === "unrecognized_keys"
          ? issue.keys.map((key) => [[...issue.path, key].join("."), "There is no such field."])
          : [[issue.path.join("."), issue.message]],
      )
      .slice(0, 50)
      .reverse(),
  );
  const [field, message] = Object.entries(fields).at(-1) ?? ["", "The input is not valid."];
  return new WalkonError("invalid_input", field ? `${field}: ${message}` : message, fields);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
