import { loadAll } from "@/components/data/all-pages";
import { sentenceCase } from "@/components/ui/wording";
import { findingKindSchema, severitySchema } from "@/lib/domain/finding";
import type { BatchView } from "@/lib/domain/views/batch";
import type { Assignee } from "@/lib/domain/views/finding";
import { listBatches } from "@/lib/services/batches/list-batches";
import { listCasts } from "@/lib/services/casts/list-casts";
import { listTargets } from "@/lib/services/targets/list-targets";
import { loadPage } from "@/lib/transport/load-page";
import { shortCommit } from "../wording";
import type { FilterOptions, Option } from "./filter-menu";

/** An older batch leads to its findings from its own page. */
const RECENT_BATCHES = 15;

function bySlug(items: { slug: string }[]): Option[] {
  return [...new Set(items.map(({ slug }) => slug))].sort().map((value) => ({ value, label: value }));
}

function byName(values: string[]): Option[] {
  return values.map((value) => ({ value, label: sentenceCase(value) }));
}

function batchOption({ id, target, commit, createdAt }: BatchView): Option {
  const started = `${createdAt.slice(0, 16).replace("T", " ")} UTC`;
  return { value: id, label: [target, commit && shortCommit(commit), started].filter(Boolean).join(" · ") };
}

export async function loadFilterOptions(assignees: Assignee[]): Promise<FilterOptions> {
  const [targets, casts, batches] = await Promise.all([
    loadAll(listTargets),
    loadAll(listCasts),
    loadPage(listBatches, { limit: RECENT_BATCHES }),
  ]);
  return {
    target: bySlug(targets),
    severity: byName(severitySchema.options.toReversed()),
    kind: byName(findingKindSchema.options),
    persona: bySlug(casts.flatMap(({ personas }) => personas)),
    batch: batches.items.map(batchOption),
    assignee: [
      { value: "me", label: "Me" },
      { value: "none", label: "Nobody" },
      ...assignees.map(({ id, name }) => ({ value: id, label: name })),
    ],
  };
}
