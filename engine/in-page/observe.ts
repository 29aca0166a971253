import { takeMessages } from "./changes";
import { forgetColors } from "./concealment";
import { collapse, focusedElement } from "./dom";
import { privateTexts } from "./private-texts";
import { Reach } from "./reach";
import { Reader } from "./reader";
import { knownRef, numberRefsFrom } from "./refs";
import type { View, ViewOptions } from "./shapes";

const MAX_LINE_CHARACTERS = 20_000;

const documentId = String(Math.random());

/** Behind a modal dialog nothing can be used, so only the dialog and what floats over it are read. */
function modalRoots(reach: Reach): Element[] {
  const isModal = (element: Element): boolean =>
    element.matches("dialog:modal,[aria-modal=true]") &&
    element.checkVisibility({ opacityProperty: true }) &&
    reach.isOnScreen(element);
  if (!reach.floating.some(isModal)) return [];
  return reach.floating.filter(
    (element) => !reach.floating.some((other) => other !== element && other.contains(element)),
  );
}

function outline(): string[] {
  const headings = [...document.querySelectorAll<HTMLElement>("h1,h2,h3")].slice(0, 400);
  const major = headings.length > 30 ? headings.filter((heading) => heading.localName !== "h3") : headings;
  return major
    .slice(0, 60)
    .filter((heading) => heading.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .map((heading) => collapse(heading.innerText).slice(0, MAX_LINE_CHARACTERS));
}

export function observe(options: ViewOptions): View {
  const { firstRef, whole, screenReader, privateSelectors } = options;
  numberRefsFrom(firstRef);
  forgetColors();
  const reach = new Reach(whole ? { above: Infinity, below: Infinity } : { above: 1, below: 4 });
  const reader = new Reader(reach, options);
  const modal = modalRoots(reach);
  for (const root of modal.length > 0 ? modal : [document.documentElement ?? []].flat()) {
    reader.read(root as HTMLElement);
    reader.endLine();
  }
  const { moreAbove, moreBelow } = reach;
  return {
    documentId,
    url: location.href,
    title: document.title.slice(0, MAX_LINE_CHARACTERS),
    isHtml: document.contentType.includes("html"),
    focusRef: knownRef(focusedElement()),
    lines: reader.lines,
    messages: whole ? [] : takeMessages(screenReader, privateSelectors),
    outline: moreAbove || moreBelow ? outline() : [],
    moreAbove,
    moreBelow,
    modal: modal.length > 0,
    privateTexts: privateTexts(reader.roots, privateSelectors),
    nextRef: numberRefsFrom(firstRef),
  };
}
