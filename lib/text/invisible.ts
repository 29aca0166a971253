const INVISIBLE = /(?![\n\t])[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\u{FFF9}-\u{FFFB}]/gu;

/** Drops what a model can read and a person cannot see. Line feeds and tabs stay. */
export function removeInvisible(text: string): string {
  return text.replace(INVISIBLE, "");
}
