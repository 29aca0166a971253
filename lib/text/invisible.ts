const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Cs}\u{FFF9}-\u{FFFB}]/gu;
const NOT_PLAIN_ASCII = /[^ -~\n\t]+/g;

/** Drops what a model can read and a person cannot see. Line feeds and tabs stay. */
export function removeInvisible(text: string): string {
  return text.replace(NOT_PLAIN_ASCII, (run) => run.replace(INVISIBLE, ""));
}
