/** A copy of plain data in which NUL and halves of surrogate pairs, which Postgres refuses, are U+FFFD. */
export function storable<Data>(data: Data): Data {
  if (typeof data === "string") return data.toWellFormed().replaceAll("\0", "\uFFFD") as Data;
  if (Array.isArray(data)) return data.map(storable) as Data;
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(Object.entries(data).map(storable)) as Data;
}
