import type { ReactNode } from "react";
import { KeyButton } from "../key-button";

type DecisionButtonsProps = { hasKeys: boolean; confirmAsks?: boolean; onConfirm: () => void; onReject: () => void };

export function DecisionButtons({ hasKeys, confirmAsks, onConfirm, onReject }: DecisionButtonsProps): ReactNode {
  return (
    <div className="flex gap-2">
      <KeyButton
        command={hasKeys ? "confirm" : undefined}
        variant={hasKeys ? "primary" : "secondary"}
        className="flex-1"
        onClick={onConfirm}
      >
        {confirmAsks ? "Confirm…" : "Confirm"}
      </KeyButton>
      <KeyButton command={hasKeys ? "reject" : undefined} className="flex-1" onClick={onReject}>
        Reject…
      </KeyButton>
    </div>
  );
}
