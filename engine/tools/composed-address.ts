import { unescape as percentDecode } from "node:querystring";

export const MAX_COMPOSED_LENGTH = 200;
/** Letters in a row that count as prompt text. A path gets more, since a goal often names the page that it leads to. */
const SHARED_RUN = { path: 32, query: 20 };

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
  if (readings(composed).some(leaksFence)) return "holds the fence value";
  const secret = squash(promptText);
  const sharesRun = (part: string, length: number): boolean =>
    readings(part)
      .map(squash)
      .some((text) =>
        Array.from({ length: text.length - length + 1 }, (_, at) => text.slice(at, at + length)).some((run) =>
          secret.includes(run),
        ),
      );
  const query = composed.replace(/^[^?#]*/, "");
  return sharesRun(composed, SHARED_RUN.path) || sharesRun(query, SHARED_RUN.query)
    ? "holds text from the prompt"
    : undefined;
}
