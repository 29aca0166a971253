import { Play } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { withQuery } from "@/components/data/api";
import { Can } from "@/components/shell/can";
import { ButtonLink } from "@/components/ui/button";

type StartRunLinkProps = Pick<ComponentProps<typeof ButtonLink>, "variant" | "size"> & {
  query?: { target?: string; cast?: string };
};

export function StartRunLink({ query = {}, variant = "primary", size }: StartRunLinkProps): ReactNode {
  return (
    <Can permission="run.control">
      <ButtonLink href={withQuery("/runs/new", query)} variant={variant} size={size}>
        <Play className="size-3.5" /> Start a run
      </ButtonLink>
    </Can>
  );
}
