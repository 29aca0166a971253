import { clsx } from "clsx";
import { LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";

const VARIANTS = {
  primary: "bg-accent-solid text-white shadow-xs hover:brightness-95",
  secondary: "border border-line-strong bg-surface shadow-xs hover:bg-sunken",
  ghost: "text-muted hover:bg-sunken hover:text-ink",
  danger: "bg-danger-solid text-white shadow-xs hover:brightness-95",
};
const SIZES = { small: "h-7 px-2 text-xs", medium: "h-8 px-3", large: "h-9 px-4", icon: "size-8" };

type Look = { variant?: keyof typeof VARIANTS; size?: keyof typeof SIZES; className?: string };

function buttonClass({ variant = "secondary", size = "medium", className }: Look): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean; icon?: ReactNode };

export function Button({ variant, size, className, busy, icon, disabled, children, ...props }: ButtonProps): ReactNode {
  return (
    <button type="button" disabled={disabled || busy} className={buttonClass({ variant, size, className })} {...props}>
      {busy ? <LoaderCircle className="motion-safe:animate-spin" /> : icon}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...props }: ComponentProps<typeof Link> & Look): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}
