const refs = new WeakMap<Element, string>();
const elements = new Map<string, WeakRef<Element>>();
let next = 1;

/** Numbers go on from those of earlier pages, so an old ref never names a new element. Gives the next number. */
export function numberRefsFrom(first: number): number {
  next = Math.max(next, first);
  return next;
}

export function refOf(element: Element): string {
  let ref = refs.get(element);
  if (!ref) {
    ref = `e${next++}`;
    refs.set(element, ref);
    elements.set(ref, new WeakRef(element));
  }
  return ref;
}

export function knownRef(element: Element | null): string | undefined {
  return element ? refs.get(element) : undefined;
}

export function elementOf(ref: string): HTMLElement | undefined {
  const element = elements.get(ref)?.deref();
  return element?.isConnected && element.ownerDocument.defaultView ? (element as HTMLElement) : undefined;
}
