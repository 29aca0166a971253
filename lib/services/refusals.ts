import { type ErrorCode, WalkonError } from "@/lib/domain/errors";

/** An error that a form shows beside the field. */
export function fieldError(code: ErrorCode, field: string, message: string): WalkonError {
  return new WalkonError(code, `${field}: ${message}`, { [field]: message });
}

export function found<Row>(row: Row | null | undefined, entity: string): Row {
  if (!row) throw new WalkonError("not_found", `There is no such ${entity}.`);
  return row;
}
