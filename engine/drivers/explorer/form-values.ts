import type { FormField } from "@/engine/checks/in-page/shapes";

export type Round = "sensible" | "edge" | "empty";

const BY_TYPE: Record<string, [sensible: string, edge: string]> = {
  email: ["robin.tester@example.com", "robin.o'tester+walkon@mail.example.com"],
  tel: ["202-555-0142", "+1 (202) 555-0142 x9"],
  url: ["https://example.com/", "https://example.com/caf%C3%A9?a=1&b=2#c"],
  date: ["2030-06-12", "2028-02-29"],
  "datetime-local": ["2030-06-12T10:30", "2028-02-29T23:59"],
  time: ["10:30", "00:00"],
  month: ["2030-06", "1999-12"],
  week: ["2030-W24", "2032-W53"],
};
const BY_PURPOSE: [RegExp, string][] = [
  [/e-?mail/i, "robin.tester@example.com"],
  [/phone|mobile|\btel/i, "202-555-0142"],
  [/zip|post.?code|postal/i, "12345"],
  [/quantity|qty|amount|count\b|number|\bage\b|price/i, "2"],
  [/date|birth/i, "2030-06-12"],
  [/city|town/i, "Springfield"],
  [/address|street/i, "1 Test Street"],
  [/name/i, "Robin Tester"],
  [/search|query|\bq\b/i, "test"],
];
/** What people really type and careless code trips on: quotes, an ampersand, a percent sign, accents, an emoji, length. */
const AWKWARD_TEXT = `Zoë O'Neil & "Söhne" <3 100% 東京 🙂 ${"and so on ".repeat(28)}`.trim();

/** What to type into a field in one round; nothing where it is to be left as it is. */
export function valueFor(field: FormField, round: Round): string | undefined {
  const { type, isEmpty, min, max, maxLength } = field;
  const isEdge = round === "edge";
  if (round === "empty") return undefined;
  if (type === "number") return isEdge ? max || min || "-1" : isEmpty ? min || "1" : undefined;
  // What a field already holds is somebody's data.
  if (!isEmpty) return undefined;
  const typed = BY_TYPE[type];
  if (typed) return (isEdge ? max : min) || typed[isEdge ? 1 : 0];
  if (!/^(text|search|textarea)$/.test(type)) return undefined;
  const sensible = BY_PURPOSE.find(([purpose]) => purpose.test(`${field.purpose} ${field.name}`))?.[1];
  // Most forms refuse a bad address before they read the other fields.
  const text = isEdge && !sensible?.includes("@") ? AWKWARD_TEXT : (sensible ?? "Walkon test entry");
  return (maxLength > 0 ? text.slice(0, maxLength) : text).toWellFormed();
}
