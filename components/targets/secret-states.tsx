"use client";

import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use } from "react";
import { read } from "@/components/data/api";
import { WHILE_IDLE_MS } from "@/components/data/live";
import { useCan } from "@/components/shell/can";
import { Badge, type Tone } from "@/components/ui/badge";
import { type SecretState, type SetNames, secretStateOf, type TargetView } from "@/lib/domain/views/target";

const StateOf = createContext<(name: string) => SecretState | undefined>(() => undefined);

/** An admin's form follows the workers as names are typed. Anyone else's knows only the saved target's names. */
export function SecretStates({ target, children }: { target?: TargetView; children: ReactNode }): ReactNode {
  const { data } = useQuery({
    queryKey: ["/secret-names"],
    queryFn: () => read<{ names: SetNames }>("/secret-names"),
    refetchInterval: WHILE_IDLE_MS,
    enabled: useCan("target.bind_secrets"),
  });

  function stateOf(name: string): SecretState | undefined {
    return data ? secretStateOf(name, data.names) : target?.secretStates.find((saved) => saved.name === name)?.state;
  }

  return <StateOf value={stateOf}>{children}</StateOf>;
}

const LOOKS: Record<SecretState, { tone: Tone; label: string }> = {
  set: { tone: "success", label: "Set" },
  not_set: { tone: "warning", label: "Not set" },
  unknown: { tone: "neutral", label: "No worker to ask" },
};

export function SecretBadge({ name }: { name: string }): ReactNode {
  const state = use(StateOf)(name);
  return state && <Badge tone={LOOKS[state].tone}>{LOOKS[state].label}</Badge>;
}
