import { type ErrorCode, type FieldErrors, WalkonError } from "@/lib/domain/errors";
import { log } from "@/lib/log";

export type Failure = { code: ErrorCode; message: string; fields?: FieldErrors };

/** What a caller may be told about an error. An unexpected one goes to the log alone. */
export function toFailure(error: unknown): Failure {
  if (error instanceof WalkonError) return { code: error.code, message: error.message, fields: error.fields };
  log.error({ err: error }, "An operation failed");
  return { code: "internal", message: "Something went wrong in Walkon. The server's log has the cause." };
}
