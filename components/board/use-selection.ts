import { useSearchParams } from "next/navigation";
import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import { boardHref, type Filters, type Selection, selectionSchema } from "./board-address";

type Selecting = Selection & {
  /** Whether a person picked the card. On a phone the queue shows until then. */
  isPicked: boolean;
  select: Dispatch<SetStateAction<Selection>>;
};

/** The open card. State leads and the address follows, so that quick keys never act on an earlier card. */
export function useSelection(filters: Filters, firstId: string | undefined): Selecting {
  const params = useSearchParams();
  const [{ byDefault, ...selection }, select] = useState<Selection & { byDefault?: true }>(() =>
    selectionSchema.parse(Object.fromEntries(params)),
  );
  // Held from here on, so that a change in the queue does not replace the card being read.
  if (!selection.finding && firstId) select({ finding: firstId, byDefault: true });

  const href = boardHref(byDefault ? filters : { ...filters, ...selection });
  useEffect(() => {
    if (href !== location.pathname + location.search) history.replaceState(null, "", href);
  }, [href]);

  return { ...selection, isPicked: !byDefault, select };
}
