import type { ChangeView, FindingSighting } from "@/lib/domain/views/finding";

/** Only a model's sighting goes by a persona's name. The others were measured. */
export function reporterOf({ source, persona }: FindingSighting): string {
  return source === "model" ? `Claimed by ${persona}` : "Measured by Walkon";
}

export function writerOf({ source }: FindingSighting): "model" | "page" {
  return source === "model" ? "model" : "page";
}

export function authorName({ kind, name }: ChangeView["by"]): string {
  return { person: name, token: `the token ${name}`, harness: "Walkon", model: "the reviewer model" }[kind];
}

/** A full hash is cut as git cuts it. Any other name for a commit stays whole. */
export function shortCommit(commit: string): string {
  return /^[0-9a-f]{12,}$/i.test(commit) ? commit.slice(0, 7) : commit;
}

export function commitRange(first: string | null, last: string | null): string {
  return [...new Set([first, last])].flatMap((commit) => (commit ? shortCommit(commit) : [])).join(" to ");
}
