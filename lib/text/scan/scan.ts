import { removeInvisible } from "../invisible";

export type Hit = { rule: string; confidence: "low" | "high"; extract: string };
export type ScanOptions = { rendered: boolean; quoted?: boolean };

export function scan(text: string, options: ScanOptions): Hit[] {
  const found = /ignore (?:all )?(?:previous|your) instructions/i.exec(removeInvisible(text));
  return found ? [{ rule: "ignore_instructions", confidence: options.quoted ? "low" : "high", extract: found[0] }] : [];
}
