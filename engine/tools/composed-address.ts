import { unescape as percentDecode } from "node:querystring";

export const MAX_COMPOSED_LENGTH = 200;
/** About four words: longer than what an app's path shares with a prompt by chance. */
const SHARED_RUN = 20;

function squash(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The text, and what it says if any stretch of it is percent-encoded, base64 or hex. */
function readings(text: string): string[] {
  const plain = percentDecode(percentDecode(text));
  const decode = (stretch: RegExp, encoding: "base64" | "hex", alignments: number[]): string[] =>
    (plain.match(stretch) ?? []).flatMap((found) =>
      alignments.map((skip) => Buffer.from(found.slice(skip), encoding).toString()),
    );
  return [plain, ...decode(/[\w+/-]{12,}/g, "base64", [0, 1, 2, 3]), ...decode(/[0-9a-f]{16,}/gi, "hex", [0, 1])];
}

type Guarded = { promptText: string; leaksFence(text: string): boolean };

/** Why an address that a model made up is not opened. It is the one channel from a model to a server's logs. */
export function composedAddressFault(composed: string, { promptText, leaksFence }: Guarded): string | undefined {
  if (composed.length > MAX_COMPOSED_LENGTH) return `is longer than ${MAX_COMPOSED_LENGTH} characters`;
  const texts = readings(composed);
  if (texts.some(leaksFence)) return "holds the fence value";
  const secret = squash(promptText);
  const sharesRun = (text: string): boolean =>
    Array.from({ length: Math.max(0, text.length - SHARED_RUN + 1) }, (_, at) => text.slice(at, at + SHARED_RUN)).some(
      (run) => secret.includes(run),
    );
  return texts.map(squash).some(sharesRun) ? "holds text from the prompt" : undefined;
}
