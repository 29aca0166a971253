import { controlRole, nameOf, placeOf } from "@/engine/in-page/controls";
import { drawnAncestors } from "@/engine/in-page/dom";
import type { Flaw, Spot } from "./shapes";
import { FIELDS, namesOf, textOf } from "./survey";

/** An element that breaks a rule, and a sentence on how. */
export type Fault = { element: Element; note: string; quote?: string };

/** Words, as against a name that a build or a render made up. */
const STABLE_NAME = /^[a-z][a-z_-]*\d{0,6}$/i;
const STATE_NAME = /^(is|has|js|css|sc)-|active|current|selected|open|focus|hover|odd|even|first|last/i;
const MAIN = "main,[role=main]";
const DIALOG = "dialog,[role=dialog],[role=alertdialog]";
const NOTICE = "body :is([role=alert],[class*=alert i],[class*=toast i],[class*=error i])";
const FRAME_NAME = /(?:^|[\s_-])(header|masthead|footer|navbar|sidebar|topbar)(?:\s|$)/i;

function ownSignature(element: Element): string {
  const [id, name] = ["id", "name"].map((attribute) => element.getAttribute(attribute) ?? "");
  const classes = [...element.classList].filter((each) => STABLE_NAME.test(each) && !STATE_NAME.test(each));
  if (id && STABLE_NAME.test(id)) return `${element.localName}#${id}`;
  if (name && STABLE_NAME.test(name)) return `${element.localName}[name=${name}]`;
  return [element.localName, ...classes.slice(0, 2)].join(".");
}

/** A bare tag is told by the component that it is a direct part of, where there is one. */
function signatureOf(element: Element): string {
  const own = ownSignature(element);
  if (own !== element.localName) return own;
  const holders = [...drawnAncestors(element)].slice(1, 3).filter((holder) => holder.matches(`body :not(${MAIN})`));
  const holder = holders.map(ownSignature).find((signature) => /[#.]/.test(signature));
  return holder ? `${holder} ${own}` : own;
}

/** Where a site has no landmarks, what its pages share is told by lying outside the main part, or by its name. */
function regionOf(element: Element): Pick<Spot, "region" | "shared"> {
  const around = [...drawnAncestors(element)];
  const isIn = (selector: string): boolean => around.some((ancestor) => ancestor.matches(selector));
  if (!isIn("body") || element === document.body) return { region: "document", shared: true };
  if (isIn(DIALOG)) return { region: "dialog", shared: false };
  const place = placeOf(element);
  if (place.shared || isIn(MAIN)) return place;
  if (document.querySelector(MAIN)) return { region: "frame", shared: true };
  const named = around.slice(0, -2).flatMap((ancestor) => FRAME_NAME.exec(namesOf(ancestor))?.[1] ?? []);
  return named[0] ? { region: named[0].toLowerCase(), shared: true } : place;
}

function boxOf(element: Element): Spot["box"] {
  const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
  const isOnScreen = width > 0 && height > 0 && right > 0 && bottom > 0 && x < innerWidth && y < innerHeight;
  if (!isOnScreen || height > innerHeight) return undefined;
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  return { x: (x - offsetLeft) * scale, y: (y - offsetTop) * scale, width: width * scale, height: height * scale };
}

export function spotOf(element: Element): Spot {
  const role = controlRole(element as HTMLElement);
  const isWhole = element === document.documentElement || element === document.body;
  const holdsTyping = element.querySelector("[contenteditable]") !== null;
  const file = element.localName === "img" ? element.getAttribute("src")?.replace(/^data:.*/s, "") : "";
  return {
    role: role ?? "element",
    name: isWhole
      ? ""
      : nameOf(element) ||
        (element.matches(FIELDS) || role === "textbox" || holdsTyping ? "" : textOf(element)) ||
        file ||
        "",
    signature: signatureOf(element),
    ...regionOf(element),
    isNotice: element.closest(NOTICE) !== null,
    box: boxOf(element),
  };
}

/** One flaw for each region: a rule that fails on fifty rows is one fault. */
export function flawsOf(rule: string, faults: Fault[]): Flaw[] {
  return [...Map.groupBy(faults, ({ element }) => regionOf(element).region).values()].flatMap((group) =>
    group.slice(0, 1).map(({ element, note, quote }) => {
      const count = new Set(group.map((fault) => fault.element)).size;
      return { rule, spot: spotOf(element), note, quote, count };
    }),
  );
}
