import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { boardHref, type Filters, type Selection, selectionSchema } from "./board-address";

type Selecting = Selection & {
  /** Whether a person picked the card. On a phone the queue shows until then. */
  isPicked: boolean;
  select(selection: Selection): void;
};

type State = Selection & { view: string; byDefault?: true };

/** The open card. State leads and the address follows, so that quick keys never act on an earlier card. */
export function useSelection(filters: Filters, firstId: string | undefined): Selecting {
  const params = useSearchParams();
  const view = boardHref(filters);
  const fromAddress = (): State => ({ view, ...selectionSchema.parse(Object.fromEntries(params)) });
  const [{ view: heldFor, byDefault, ...selection }, setState] = useState(fromAddress);
  if (heldFor !== view) setState(fromAddress);
  // Held from here on, so that a change in the queue does not replace the card being read.
  else if (!selection.finding && firstId) setState({ view, finding: firstId, byDefault: true });

  const href = boardHref(byDefault ? filters : { ...filters, ...selection });
  useEffect(() => {
    if (href !== location.pathname + location.search) history.replaceState(null, "", href);
  }, [href]);

  return { ...selection, isPicked: !byDefault, select: (picked) => setState({ view, ...picked }) };
}
