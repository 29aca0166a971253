"use client";

import { Search } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { Input } from "@/components/ui/inputs";
import { KeyHint } from "../key-button";
import { KEYS, useKey } from "../keys";

const TYPING_PAUSE_MS = 250;

export function SearchBox({
  search = "",
  onSearch,
}: {
  search?: string;
  onSearch: (search: string) => void;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // Set only while the field has the focus. At other times it shows what the address says.
  const [typed, setTyped] = useState<string>();
  useKey("search", () => input.current?.select());

  function apply(): void {
    if (typed !== undefined && typed.trim() !== search) onSearch(typed.trim());
  }
  const onPause = useEffectEvent(apply);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => onPause(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function leaveOnEnterOrEscape(event: KeyboardEvent<HTMLInputElement>): void {
    if (!["Enter", "Escape"].includes(event.key) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.currentTarget.blur();
  }

  return (
    <search className="relative flex min-w-0 flex-1 items-center text-muted md:w-52 md:flex-none">
      <Search className="pointer-events-none absolute left-2" />
      <Input
        ref={input}
        role="searchbox"
        aria-label="Search findings"
        aria-keyshortcuts={KEYS.search.key}
        placeholder="Search"
        enterKeyHint="search"
        maxLength={200}
        className="px-7.5! text-ink"
        value={typed ?? search}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={leaveOnEnterOrEscape}
        onBlur={() => {
          apply();
          setTyped(undefined);
        }}
      />
      <span className="pointer-events-none absolute right-2">
        <KeyHint command="search" />
      </span>
    </search>
  );
}
