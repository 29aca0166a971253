import { resolve } from "node:path";

export const PACKAGE_ROOT = resolve(import.meta.dirname, "../..");

export function inPackage(...segments: string[]): string {
  return resolve(PACKAGE_ROOT, ...segments);
}
