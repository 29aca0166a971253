import type { RunEvent } from "@/lib/domain/record";

/** Why the gate stops a request, and the setting that would let it through. */
export type Refusal = Pick<RunEvent, "detail" | "allowHost" | "allowWrite"> & {
  kind: "off_origin_blocked" | "write_blocked" | "secret_refused";
};

export function offOrigin(detail: string, allowHost?: Refusal["allowHost"]): Refusal {
  return { kind: "off_origin_blocked", detail, ...(allowHost && { allowHost }) };
}
