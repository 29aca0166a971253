import { createInterface } from "node:readline/promises";

/** Whoever started the set-up. */
export interface Operator {
  isRoot: boolean;
  /** Absent when there is no terminal to ask on. */
  agrees?(question: string): Promise<boolean>;
  signal: AbortSignal;
}

export function currentOperator(signal: AbortSignal): Operator {
  const agrees = async (question: string): Promise<boolean> => {
    // Without `terminal`, Ctrl-C stays a signal.
    const lines = createInterface({ input: process.stdin, terminal: false });
    process.stdout.write(`${question} [Y/n] `);
    const answer = await new Promise<string>((resolve) => {
      lines.once("line", resolve).once("close", () => resolve("no"));
      signal.addEventListener("abort", () => lines.close());
    });
    lines.close();
    signal.throwIfAborted();
    return /^(y|yes)?$/i.test(answer.trim());
  };
  const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;
  return { isRoot: process.getuid?.() === 0, agrees: hasTerminal ? agrees : undefined, signal };
}
