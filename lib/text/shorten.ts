export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Cuts masked text to `max` characters, never through a surrogate pair. */
export function shorten(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
