import { WalkonError } from "@/lib/domain/errors";

/** Ends the process: with one line for a failure that Walkon foresaw, with the stack for any other. */
export function fail(error: unknown): never {
  console.error(error instanceof WalkonError ? error.message : error);
  process.exit(1);
}

/** The code of a system error, such as EACCES. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
