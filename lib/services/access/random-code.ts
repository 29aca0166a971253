import { randomBytes } from "node:crypto";

/** 256 random bits, which is why a plain SHA-256 is enough to store one. */
export function randomCode(): string {
  return randomBytes(32).toString("base64url");
}
