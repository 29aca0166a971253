import type { Cast as CastRow } from "@/lib/db/generated/client";
import type { Persona } from "@/lib/domain/cast";
import type { CastView } from "@/lib/domain/views/cast";
import { toEditableView } from "../editable";

export function toCastView(row: CastRow): CastView {
  return { ...toEditableView(row), personas: row.personas as Persona[] };
}
