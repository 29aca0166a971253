import { inkConcealment } from "./concealment";
import { collapse, isElement } from "./dom";

// Watches a page between looks: whether it is changing, whether it says that it is busy, and its passing messages.

const LIVE = "[role=alert],[role=status],[role=log],[aria-live]:not([aria-live=off]),output";
const MESSAGE_LIKE = `${LIVE},${["toast", "snack", "notif", "flash", "message", "alert", "error"].map((word) => `[class*=${word} i],[id*=${word} i]`)}`;
const BUSY_TEXT =
  /^(loading|saving|searching|processing|please wait|working|submitting|sending|uploading|updating|signing in|logging in)\b.{0,30}$/i;
const BUSY_ELEMENT = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";
const LONGEST_MESSAGE = 300;
const MOST_WATCHED = 100;
/** What changes more often than this between two looks is a clock or a counter. */
const MOST_CHANGES = 3;

type Message = { element: HTMLElement; place: Node | null; text: string; isLive: boolean };

let count = 0;
let messages: Message[] = [];
let busyBefore = new WeakSet<Element>();
const touched = new Set<HTMLElement>();
const watched = new WeakSet<Node>();

const observer = new MutationObserver((records) => {
  count += records.length;
  const isSampling = touched.size > 0;
  for (const { type, target, addedNodes } of records) {
    if (touched.size >= MOST_WATCHED) break;
    for (const node of type === "childList" ? addedNodes : [target]) {
      const element = isElement(node) ? node : node.parentElement;
      if (element && touched.size < MOST_WATCHED && (type !== "attributes" || element.matches(MESSAGE_LIKE)))
        touched.add(element);
    }
  }
  if (!isSampling && touched.size > 0) requestAnimationFrame(sample);
});

/** Shadow roots and frames report their changes only to an observer of their own. */
export function watch(root: Node): void {
  if (watched.has(root)) return;
  watched.add(root);
  observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
}
watch(document);

function shownTextOf(element: HTMLElement): string {
  const isShown = element.isConnected && element.checkVisibility({ visibilityProperty: true });
  return isShown && (element.textContent ?? "").length <= 4 * LONGEST_MESSAGE ? collapse(element.innerText ?? "") : "";
}

function timesSeen(among: Message[], element: Element): number {
  return among.filter((message) => message.element === element).length;
}

/** What fades in starts out transparent, and will be seen. A live region is heard, however it looks. */
function isConcealed(element: HTMLElement): boolean {
  if (element.closest(LIVE) || document.getAnimations().length > 0) return false;
  return (
    !element.checkVisibility({ opacityProperty: true }) ||
    inkConcealment(element, getComputedStyle(element)) !== undefined
  );
}

function sample(): void {
  for (const element of touched) {
    const text =
      messages.length < MOST_WATCHED && timesSeen(messages, element) <= MOST_CHANGES ? shownTextOf(element) : "";
    if (text && isConcealed(element)) continue;
    if (text.length < 2 || text.length > LONGEST_MESSAGE || messages.some((known) => known.text === text)) continue;
    messages.push({ element, place: element.parentNode, text, isLive: element.closest(LIVE) !== null });
  }
  touched.clear();
}

export function changeCount(): number {
  return count;
}

export function noteWhatIsBusy(): void {
  busyBefore = new WeakSet(document.querySelectorAll(BUSY_ELEMENT));
}

/** Whether the page has put up a spinner or words such as "Saving…" that are still there. */
export function isBusy(): boolean {
  const spins = [...document.querySelectorAll(BUSY_ELEMENT)].some(
    (element) => !busyBefore.has(element) && element.checkVisibility(),
  );
  const isSplash =
    document.body?.childElementCount < 10 &&
    document.getElementsByTagName("*").length < 60 &&
    BUSY_TEXT.test(collapse(document.body.innerText));
  return (
    spins || isSplash || messages.some(({ element, text }) => BUSY_TEXT.test(text) && shownTextOf(element) === text)
  );
}

/** The messages since the last look: for the eye those that are gone again, for the ear those of live regions. */
export function takeMessages(screenReader: boolean, privateSelectors: string[]): string[] {
  // One that has gone can no longer be searched for what the target marks as personal data.
  const taken = messages.filter(
    ({ element }) => !privateSelectors.some((selector) => element.closest(selector) ?? element.querySelector(selector)),
  );
  messages = [];
  const isGone = ({ element, text }: Message): boolean =>
    !element.checkVisibility({ opacityProperty: true }) || !shownTextOf(element).includes(text);
  const isTicker = ({ element, place, isLive }: Message): boolean =>
    timesSeen(taken, element) > MOST_CHANGES ||
    (!isLive &&
      new Set(taken.filter((other) => other.place === place).map((other) => other.element)).size > MOST_CHANGES);
  return taken
    .filter(
      (message) =>
        !isTicker(message) && (screenReader ? message.isLive : isGone(message) && !BUSY_TEXT.test(message.text)),
    )
    .sort((a, b) => Number(b.isLive) - Number(a.isLive))
    .slice(0, 4)
    .map(({ text }) => text);
}
