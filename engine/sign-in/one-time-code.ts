import { setTimeout } from "node:timers/promises";
import { TOTP, URI } from "otpauth";
import { shortHash } from "@/lib/domain/fingerprint";

/** A code with less than this left could expire on its way. */
const SHORTEST_LIFE_MS = 3000;

/** The last period that each key was used in. Servers refuse a code the second time, and may count that as a failure. */
const usedPeriods = new Map<string, number>();

/** A fresh code from a base32 key or an otpauth:// address; undefined if it is neither. */
export async function oneTimeCode(key: string): Promise<{ code: string; base32: string } | undefined> {
  const totp = totpOf(key.trim());
  if (!totp) return undefined;
  const periodMs = totp.period * 1000;
  const id = shortHash(totp.secret.base32);
  const period = Math.max(Math.floor((Date.now() + SHORTEST_LIFE_MS) / periodMs), (usedPeriods.get(id) ?? 0) + 1);
  usedPeriods.set(id, period);
  await setTimeout(Math.max(0, period * periodMs - Date.now()), undefined, { ref: false });
  return { code: totp.generate({ timestamp: period * periodMs }), base32: totp.secret.base32 };
}

function totpOf(key: string): TOTP | undefined {
  try {
    const parsed = key.startsWith("otpauth:") ? URI.parse(key) : new TOTP({ secret: key.replace(/[\s-]/g, "") });
    return parsed instanceof TOTP ? parsed : undefined;
  } catch {
    return undefined;
  }
}
