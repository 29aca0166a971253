import { oneLine, shorten } from "@/lib/text/shorten";
import type { Sight } from "../browser/session";
import type { Line } from "../in-page/shapes";

/** With the step's action and Walkon's notes around it, an observation stays under 8,000 characters. */
const MAX_CHARACTERS = 6800;
const MAX_TEXT = 2000;
const MAX_NAME = 200;
const MAX_DETAIL = 500;
const MAX_OUTLINE = 600;
const MAX_ASIDES = 6;

/** `unreadFrom` is how far down the screen the first line that did not fit lies. */
export type Observation = { text: string; unreadFrom?: number };

/** Shortens masked text. Personal data is hidden first, since half a card number would no longer be found. */
export type Cut = (text: string, max: number) => string;

export function cutter(hidePersonalData: (text: string) => string): Cut {
  return (text, max) => (text.length <= max ? text : shorten(hidePersonalData(text), max));
}

export function quoted(text: string, cut: Cut, max = MAX_NAME): string {
  return `"${cut(oneLine(text), max).replaceAll('"', "'")}"`;
}

export function renderLine(line: Line, cut: Cut): string {
  const { kind, role, text, states } = line;
  const marks = states.map((state) => `(${state}) `).join("");
  if (kind === "control") {
    const details = Object.entries(line.details ?? {}).map(
      ([name, value]) => `${name}=${quoted(value, cut, MAX_DETAIL)}`,
    );
    return [`${role} ${quoted(text, cut)} @${line.ref}`, ...states, ...details].join(" ");
  }
  if (kind === "image") return `${marks}img ${quoted(text, cut, MAX_DETAIL)}`;
  if (kind === "region") return `${marks}[${role}${text && ` ${quoted(text, cut)}`}]`;
  // A ref is Walkon's to give: text must not pass for a control.
  const words = cut(text, MAX_TEXT).replace(/@(?=e\d+\b(?![.@-]\w))/g, "@ ");
  return `${kind === "heading" ? `${"#".repeat(line.level ?? 1)} ` : ""}${marks}${words}`;
}

/** A label says again what its control's name says. */
function isEcho(line: Line, index: number, lines: Line[]): boolean {
  const named = (other?: Line): boolean => other?.kind === "control" && other.text === line.text;
  return (
    line.kind === "text" &&
    line.states.length === 0 &&
    line.text.length <= MAX_NAME &&
    (named(lines[index - 1]) || named(lines[index + 1]))
  );
}

/** What lies above the viewport has been read already, so it gives way first. */
function remoteness({ distance }: Line): number {
  return distance < 0 ? -4 * distance : distance;
}

/** The page as text, within a fixed size. `asides` are what happened off the page: dialogs, errors, downloads. */
export function observationOf({ view, status, stillLoading }: Sight, asides: string[], cut: Cut): Observation {
  const focused = view.lines.find((line) => line.ref && line.ref === view.focusRef);
  const head = [
    `Address: ${cut(view.url, 300)}${status && status >= 400 ? ` (HTTP ${status})` : ""}`,
    `Title: ${cut(oneLine(view.title), MAX_NAME)}`,
    `Focus: ${focused ? `${focused.ref}, the ${focused.role} ${quoted(focused.text, cut, 60)}` : "no control"}`,
    ...asides.slice(0, MAX_ASIDES).map((aside) => cut(oneLine(aside), 300)),
    ...(view.isHtml ? [] : ["(This is a file, not a web page.)"]),
    ...(stillLoading ? ["(Still loading.)"] : []),
    ...(view.modal ? ["(A dialog is open. The page behind it is left out.)"] : []),
  ];
  // The stop after a link says nothing, and masking leaves a line empty when all of it was the rest of a secret.
  const lines = view.lines.filter(
    (line, index, all) => (line.kind !== "text" || !/^[.,;:•·]?$/.test(line.text)) && !isEcho(line, index, all),
  );
  const headings =
    view.outline.length > 0 ? view.outline : lines.filter(({ kind }) => kind === "heading").map(({ text }) => text);
  const outline = `Outline: ${cut(headings.join(" | "), MAX_OUTLINE)}`;

  let room = MAX_CHARACTERS - head.join("\n").length - outline.length - 100;
  let { moreAbove, moreBelow } = view;
  const kept = new Map<Line, string>();
  for (const line of lines.toSorted((a, b) => remoteness(a) - remoteness(b))) {
    const text = room > 0 ? renderLine(line, cut) : "";
    // One long line on screen must not crowd out the controls after it.
    if (text && text.length < room) kept.set(line, text);
    else if (line.distance < 0) moreAbove = true;
    else moreBelow = true;
    if (kept.has(line) || line.distance !== 0) room -= text.length + 1;
  }
  const text = [
    ...head,
    ...((moreAbove || moreBelow) && headings.length > 0 ? [outline] : []),
    ...(moreAbove ? ["(More above: scroll up.)"] : []),
    ...lines.flatMap((line) => kept.get(line) ?? []),
    ...(moreBelow ? ["(More below: scroll, find or read.)"] : []),
  ].join("\n");
  return { text, unreadFrom: lines.find((line) => !kept.has(line) && line.top > 0)?.top };
}
