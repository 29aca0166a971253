import { pino, stdSerializers } from "pino";

/** Leaves out an error's other fields: the database driver hangs its whole connection there. */
function described(error: Error & { code?: unknown }): object {
  const { type, message, stack } = stdSerializers.err(error);
  return { type, code: error.code, message, stack };
}

/** The name, code and frames of an error. Its message is left out, as it can quote a page or a stored row. */
function withoutMessage(error: Error & { code?: unknown }): object {
  const frames = error.stack?.split("\n").filter((line) => line.startsWith("    at "));
  return { type: error.name, code: error.code, frames };
}

/** Log an error as `err`, or as `redacted` where page text may have reached its message. */
export const log = pino({ serializers: { err: described, redacted: withoutMessage } });
