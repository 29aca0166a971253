import Image from "next/image";
import type { ReactNode } from "react";

export function Logo(): ReactNode {
  return (
    <span className="flex items-center gap-2 font-semibold text-[0.9375rem] tracking-tight">
      <Image src="/logo.svg" alt="" width={22} height={22} priority />
      Walkon
    </span>
  );
}
