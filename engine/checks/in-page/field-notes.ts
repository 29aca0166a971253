import { FIELDS, isInSight, type Survey, textOf } from "./survey";

type Note = { field: HTMLElement; note: Element; text: string };

const LONGEST_NOTE = 300;

/** What stands next to a field, or next to the label or box that holds only that field. */
function neighboursOf(field: HTMLElement): Element[] {
  const { parentElement: holder } = field;
  const isOwn = holder?.querySelectorAll(FIELDS).length === 1 && !holder.matches("form,main,body");
  return (isOwn ? [field, holder] : [field]).flatMap((anchor) => {
    const after = [anchor.nextElementSibling, anchor.nextElementSibling?.nextElementSibling];
    const between = after[0]?.matches(`${FIELDS},label,button`) || after[0]?.querySelector(`${FIELDS},button`);
    const before = anchor.previousElementSibling;
    // What comes before a field is its own only when it follows the field's label.
    const isAfterLabel = before?.previousElementSibling?.matches("label:not(:has(input,select,textarea))");
    return [...(between ? [] : after), isAfterLabel ? before : null].flatMap((note) => note ?? []);
  });
}

function isTied(field: HTMLElement, note: Element): boolean {
  const ids = ["describedby", "labelledby", "errormessage", "details"].flatMap(
    (relation) => field.getAttribute(`aria-${relation}`)?.split(/\s+/) ?? [],
  );
  const tied = [
    ...ids.flatMap((id) => document.getElementById(id) ?? []),
    ...((field as HTMLInputElement).labels ?? []),
  ];
  return tied.some((other) => other.contains(note) || note.contains(other));
}

/** Short texts beside fields that a screen reader does not read with them. */
export function looseNotes(page: Survey): Note[] {
  return page.all(FIELDS).flatMap((field) =>
    neighboursOf(field).flatMap((note) => {
      if (note.matches(`${FIELDS},label,button,a`) || note.querySelector(`${FIELDS},button,label`)) return [];
      const text = isInSight(note) ? textOf(note) : "";
      return /\p{L}{3}/u.test(text) && text.length <= LONGEST_NOTE && !isTied(field, note) ? { field, note, text } : [];
    }),
  );
}
