import { CONTROL_SELECTOR, isDisabled } from "@/engine/in-page/controls";
import { drawnAncestors, elementAt, focusedElement, is } from "@/engine/in-page/dom";
import { hoverMenus } from "./hover-menus";
import type { Candidate } from "./shapes";
import { spotOf } from "./spots";
import { isInSight, isVisible, Survey } from "./survey";
import { isTabbable, tabbablesIn } from "./tabbable";

const MOST_CANDIDATES = 200;
const BUTTON = "button,input[type=button],input[type=submit],input[type=image]";
const CUSTOM = "[role=button],[role=link],[role=checkbox],[role=switch],[role=tab],[role=menuitem],[onclick]";
/** Pressing what is already chosen rightly does nothing. */
const CHOSEN =
  "[aria-selected=true],[aria-current]:not([aria-current=false]),[aria-pressed=true],.active,.selected,.current";

let listed: { element: HTMLElement; kind: Candidate["kind"]; menu?: Element }[] = [];
let chosen: (typeof listed)[number] | undefined;

function kindOfLink(link: HTMLAnchorElement): Candidate["kind"] | undefined {
  const href = link.getAttribute("href")?.trim() ?? "";
  if (/^(#!?$|javascript:)/i.test(href)) return /\btop\b/i.test(link.outerHTML) ? undefined : "placeholder";
  if (!/^#[^/!]/.test(href) || href === "#top" || link.hash === location.hash) return undefined;
  const names = [href.slice(1), new URLSearchParams(`name=${link.hash.slice(1)}`).get("name") ?? ""];
  const exists = names.some((name) => document.getElementById(name) ?? document.getElementsByName(name)[0]);
  return exists ? undefined : "anchor";
}

/** It invites a click, and neither it nor anything in or around it can take the focus. */
function isUnfocusable(element: HTMLElement): boolean {
  const points = (node: Element | null): boolean => node !== null && getComputedStyle(node).cursor === "pointer";
  const invites = element.matches(CUSTOM) || (points(element) && !points(element.parentElement));
  // A negative tabindex is how a group that arrow keys move in leaves out all but one member.
  if (!invites || element.matches("[tabindex][role]") || element.shadowRoot) return false;
  if (is(element, "label") && element.control && (isTabbable(element.control) || isDisabled(element.control)))
    return false;
  return (
    element.getBoundingClientRect().height < innerHeight / 2 &&
    !element.querySelector(`${CONTROL_SELECTOR},[tabindex]`) &&
    !element.closest("a[href],button,summary,input,select,[aria-hidden=true],[role=listbox],[role=grid],[role=tree]") &&
    !element.parentElement?.closest("[tabindex='0'],label")
  );
}

function kindOf(element: HTMLElement): Candidate["kind"] | undefined {
  if (!isTabbable(element)) return isUnfocusable(element) ? "unfocusable" : undefined;
  if (element.matches("select:not([multiple]),input[type=checkbox],input[type=radio]:not(:checked)")) return "choice";
  if (is(element, "a") && element.hasAttribute("href")) return kindOfLink(element);
  if (element.matches(BUTTON)) return "button";
  return element.matches(CUSTOM) && !element.matches("input,textarea,summary") ? "custom" : undefined;
}

/** What is worth trying on this page. A fresh load of it gives the same list. */
export function candidates(): Candidate[] {
  const menus = hoverMenus().map(({ host, menu }) => ({ element: host, menu, kind: "hover" as const }));
  const controls = new Survey().elements.flatMap((element) => {
    const kind = kindOf(element);
    const isOffered =
      kind && !isDisabled(element) && !element.matches(CHOSEN) && (kind === "anchor" || isInSight(element));
    return isOffered && !menus.some((menu) => menu.element.contains(element)) ? { element, kind } : [];
  });
  listed = [...menus, ...controls].slice(0, MOST_CANDIDATES);
  return listed.map(({ element, kind }) => ({
    kind,
    spot: spotOf(element),
    href: element.getAttribute("href") ?? (element as HTMLButtonElement).form?.getAttribute("action") ?? "",
  }));
}

export function chosenElement(): HTMLElement | undefined {
  return chosen?.element;
}

/** Chooses a candidate for the questions that follow, and says whether it, or a menu's trigger, took the focus. */
export function focusCandidate(index: number): boolean {
  chosen = listed[index];
  if (!chosen) return false;
  const { element, menu } = chosen;
  const stop = menu && !isTabbable(element) ? tabbablesIn(element)[0] : element;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  stop?.focus();
  return focusedElement() === stop;
}

export function menuIsOpen(): boolean {
  return chosen?.menu?.checkVisibility({ visibilityProperty: true }) ?? false;
}

/** Where a click lands on the chosen candidate, unless something covers it. */
export function pointAtCandidate(): { x: number; y: number } | undefined {
  const rect = chosen?.element.getClientRects()[0];
  if (!rect) return undefined;
  const [x, y] = [rect.x + rect.width / 2, rect.y + rect.height / 2];
  return [...drawnAncestors(elementAt(x, y))].some((hit) => hit === chosen?.element) ? { x, y } : undefined;
}

/** A button may rightly ignore an empty field beside it. Says whether there was one to fill. */
export function fillBeside(): boolean {
  const group = chosen?.element.closest("form") ?? chosen?.element.parentElement?.parentElement;
  const fields = group?.querySelectorAll<HTMLInputElement>("input:read-write:not([type=password]),textarea") ?? [];
  const empty = [...fields].filter((field) => field.value === "" && isVisible(field));
  for (const field of empty) {
    field.value = { email: "robin@example.com", number: "2", url: "https://example.com" }[field.type] ?? "test";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return empty.length > 0;
}
