const REACH = 300;
const QUOTATION =
  /"[^"]*"|[“„][^“”]*[”“]|«[^«»]*»|»[^«»]*«|「[^「」]*」|『[^『』]*』|`[^`]*`|(?<![\p{L}\d])['‘](?:[^'‘’]|['’](?=\p{L}))*['’]/gu;
/** A value in JSON is said, not quoted. */
const FIELD_NAME = /": ?$/;

export function isInQuotes(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - REACH), index);
  const lead = before.slice(before.lastIndexOf("\n") + 1);
  for (const quotation of (lead + text.slice(index, index + REACH)).matchAll(QUOTATION)) {
    if (quotation.index >= lead.length) break;
    if (quotation.index + quotation[0].length > lead.length) return !FIELD_NAME.test(lead.slice(0, quotation.index));
  }
  return false;
}
