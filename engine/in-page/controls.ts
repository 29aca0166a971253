import { computeAccessibleDescription, computeAccessibleName, getRole } from "dom-accessibility-api";
import { addressOf, collapse, drawnAncestors, is } from "./dom";
import type { Control } from "./shapes";

const CONTROL_ROLES = new Set([
  "button",
  "link",
  "textbox",
  "searchbox",
  "checkbox",
  "radio",
  "switch",
  "combobox",
  "slider",
  "spinbutton",
  "tab",
  "menuitem",
  "menuitemcheckbox",
  "menuitemradio",
  "option",
  "treeitem",
]);
const REGION_ROLES = new Set([
  "banner",
  "navigation",
  "main",
  "complementary",
  "contentinfo",
  "search",
  "dialog",
  "alertdialog",
  "alert",
  "status",
  "menu",
  "listbox",
]);
const SHARED_REGIONS = new Set(["banner", "navigation", "contentinfo"]);
const REGION_TAGS = new Set(["header", "footer", "nav", "main", "aside", "search", "dialog"]);
const CONTROL_TAGS = new Set(["a", "area", "button", "input", "select", "textarea", "summary"]);
const ARIA_STATES = [
  "checked",
  "pressed",
  "selected",
  "expanded",
  "invalid",
  "required",
  "readonly",
  "current",
  "busy",
];

export const CONTROL_SELECTOR = `a[href],button,input,select,textarea,summary,[contenteditable],${[...CONTROL_ROLES].map((role) => `[role=${role}]`)}`;

export function controlRole(element: HTMLElement): string | undefined {
  if ((element.hasAttribute("contenteditable") || element.localName === "body") && element.isContentEditable)
    return "textbox";
  if (!CONTROL_TAGS.has(element.localName) && !element.hasAttribute("role")) return undefined;
  const role = getRole(element);
  if (role && CONTROL_ROLES.has(role)) return role;
  if (is(element, "select")) return "listbox";
  if (is(element, "input")) return element.type === "file" || element.type === "color" ? "button" : "textbox";
  return is(element, "button") || element.localName === "summary" ? "button" : undefined;
}

export function regionRole(element: Element): string | undefined {
  if (!REGION_TAGS.has(element.localName) && !element.hasAttribute("role")) return undefined;
  const isSectional = /^(header|footer)$/.test(element.localName) && !element.hasAttribute("role");
  if (isSectional && element.parentElement?.closest("main,article,section,aside,nav,dialog")) return undefined;
  const role = getRole(element);
  return role && REGION_ROLES.has(role) ? role : undefined;
}

/** The outermost region around an element, and whether that is one which the pages of a site share. */
export function placeOf(element: Element): { region: string; shared: boolean } {
  const region = [...drawnAncestors(element)].flatMap((ancestor) => regionRole(ancestor) ?? []).at(-1) ?? "page";
  return { region, shared: SHARED_REGIONS.has(region) };
}

export function nameOf(element: Element): string {
  return collapse(computeAccessibleName(element) || element.getAttribute("placeholder") || "");
}

export function describe(element: HTMLElement): Control {
  const role = controlRole(element);
  if (role) return { role, name: nameOf(element) };
  const isDraggable =
    element.getAttribute("draggable") === "true" || /^(grab|move)$/.test(getComputedStyle(element).cursor);
  return { role: isDraggable ? "draggable" : "clickable", name: nameOf(element) || collapse(element.innerText ?? "") };
}

export function isDisabled(element: Element): boolean {
  return element.matches(":disabled") || element.closest("[aria-disabled=true],[inert]") !== null;
}

export function statesOf(element: HTMLElement): string[] {
  const states = new Set<string>();
  for (const state of ARIA_STATES) {
    const value = element.getAttribute(`aria-${state}`);
    if (value === "mixed") states.add("mixed");
    else if (value && value !== "false") states.add(state);
    else if (value && state === "expanded") states.add("collapsed");
  }
  if (is(element, "input") || is(element, "textarea") || is(element, "select")) {
    if (element.matches(":checked")) states.add("checked");
    if (element.required) states.add("required");
    if (element.hasAttribute("readonly")) states.add("readonly");
    if (element.matches(":user-invalid")) states.add("invalid");
  }
  if (is(element, "input") && /^(password|date|time|datetime-local|month|week|file|color)$/.test(element.type)) {
    states.add(element.type);
    if (element.type === "password" && element.value) states.add("filled");
  }
  if (element.localName === "summary")
    states.add(element.parentElement?.hasAttribute("open") ? "expanded" : "collapsed");
  if (isDisabled(element)) states.add("disabled");
  return [...states];
}

export function optionLabels(select: HTMLSelectElement): string {
  return [...select.options]
    .filter((option) => !option.hidden && option.style.display !== "none")
    .map((option) => collapse(option.label))
    .join(" | ");
}

/** Fields that a secret was typed into, and the tokens that stand for it, however the page has reshaped the value. */
export const secretFields = new WeakMap<Element, string>();

/** What a field holds. A password is never read out, nor is a secret. */
export function fieldValue(element: HTMLElement): string {
  const value = rawValue(element);
  return value && (secretFields.get(element) ?? value);
}

function rawValue(element: HTMLElement): string {
  if (is(element, "select")) return [...element.selectedOptions].map((option) => option.label).join(", ");
  if (is(element, "textarea")) return element.value;
  if (is(element, "input"))
    return /^(password|hidden|checkbox|radio|button|submit|reset|image)$/.test(element.type) ? "" : element.value;
  return element.isContentEditable
    ? element.innerText
    : (element.getAttribute("aria-valuetext") ?? element.getAttribute("aria-valuenow") ?? "");
}

/** What the picture on a control with no name is called, going by its class or its file. */
function iconOf(element: Element): string {
  const hints = [element, ...element.querySelectorAll("svg,use,i,span,img")]
    .slice(0, 6)
    .flatMap((part) => ["class", "href", "src", "data-icon"].map((name) => part.getAttribute(name)));
  const named =
    /(?:^|[\s#/])(?:(?:icon|fa|bi|mdi|lucide|tc-image|glyphicon)-(?!solid|regular|button|btn)([a-z-]{2,24})|([a-z-]{2,24})(?:-icon|\.svg|\.png))(?=\s|$)/.exec(
      hints.join(" "),
    );
  return named?.[1] ?? named?.[2] ?? "";
}

function columnOf(element: Element): string {
  const cell = element.closest("td");
  const header = cell?.closest("table")?.rows[0]?.cells[cell.cellIndex];
  return header?.localName === "th" && header.checkVisibility() ? collapse(header.innerText) : "";
}

export function detailsOf(element: HTMLElement, name: string, screenReader: boolean): Record<string, string> {
  const isField = is(element, "input") || is(element, "textarea") || is(element, "select");
  // Someone who rewrites a text needs to know where its lines break.
  const value = collapse(fieldValue(element).trim().replace(/\n+/g, "\\n"));
  const inside =
    isField || element.isContentEditable || element.querySelector(CONTROL_SELECTOR)
      ? ""
      : collapse(element.innerText ?? "");
  const shows = screenReader ? "" : inside || (!value && element.getAttribute("placeholder")) || "";
  const squash = (text: string): string => text.toLowerCase().replace(/\s/g, "");
  const address = addressOf(element);
  const details = {
    value,
    options: is(element, "select") ? optionLabels(element) : "",
    shows: squash(name).includes(squash(shows)) ? "" : shows,
    icon: name || isField || screenReader ? "" : iconOf(element),
    column: name || screenReader ? "" : columnOf(element),
    description:
      screenReader && element.hasAttribute("aria-describedby") ? collapse(computeAccessibleDescription(element)) : "",
    error: isField && element.matches(":user-invalid") ? element.validationMessage : "",
    host: address && address.host !== location.host ? address.host || address.protocol : "",
  };
  return Object.fromEntries(Object.entries(details).filter(([, text]) => text));
}
