export type Kind = "email" | "card" | "iban" | "phone" | "private";

/** One piece of personal data in a text. */
export type Match = {
  kind: Kind;
  start: number;
  end: number;
  /** Equal for all spellings of one value. */
  identity: string;
  /** What a tool types for it. */
  value: string;
};

export function digitsOf(text: string): string {
  return text.replace(/\D/g, "");
}
