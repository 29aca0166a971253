"use client";

import { Copy } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/inputs";
import { Notice } from "@/components/ui/notice";

export function ShownOnce({ label, value, advice }: { label: string; value: string; advice: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      toast.success("Copied");
    } catch {
      toast.error("The browser refused to copy. The text is selected, so copy it by hand.");
    }
  }

  return (
    <div className="space-y-2">
      <Notice tone="success" title={`${label}, shown only this once`}>
        {advice}
      </Notice>
      <div className="flex gap-2">
        <Input ref={input} readOnly aria-label={label} value={value} className="font-mono" />
        <Button icon={<Copy />} onClick={copy}>
          Copy
        </Button>
      </div>
    </div>
  );
}
