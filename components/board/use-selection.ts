import { useSearchParams } from "next/navigation";
import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import { boardHref, type Filters, type Selection, selectionSchema } from "./board-address";

type Selecting = Selection & {
  /** Whether a person picked the card. On a phone the queue shows until then. */
  isPicked: boolean;
  select: Dispatch<SetStateAction<Selection>>;
};

/** The open card. State leads and the address follows, so that quick keys never act on an earlier card. */
export function useSelection(filters: Filters, queueIds: string[]): Selecting {
  const params = useSearchParams();
  const [picked, select] = useState(() => selectionSchema.parse(Object.fromEntries(params)));

  // Held, so that a new finding at the top does not replace the one being read.
  const [opening, setOpening] = useState(queueIds[0]);
  const stillOpening = opening && queueIds.includes(opening) ? opening : queueIds[0];
  if (stillOpening !== opening) setOpening(stillOpening);

  const href = boardHref({ ...filters, ...picked });
  useEffect(() => {
    if (href !== location.pathname + location.search) history.replaceState(null, "", href);
  }, [href]);

  return {
    finding: picked.finding ?? stillOpening,
    sighting: picked.sighting,
    isPicked: Boolean(picked.finding),
    select,
  };
}
