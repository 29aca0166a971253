import { hash } from "node:crypto";
import type { Block, RequestBody, Tool } from "./request";

export interface PromptPart {
  /** Where the part sits in the request, as the API's errors name it. */
  path: string;
  role: string;
  content: Block | Tool;
}

/** The request in the order that the model reads it: tools, system, messages. */
export function promptParts({ tools, system, messages }: RequestBody): PromptPart[] {
  return [
    ...tools.map((content, i) => ({ path: `tools.${i}`, role: "tools", content })),
    ...system.map((content, i) => ({ path: `system.${i}`, role: "system", content })),
    ...messages.flatMap(({ role, content }, i) =>
      content.map((block, j) => ({ path: `messages.${i}.content.${j}`, role, content: block })),
    ),
  ];
}

/** Extends a prefix's digest by one part. Cache marks are left out: moving one changes no prefix. */
export function extendDigest(digest: string, { role, content }: PromptPart): string {
  const unmarked = JSON.stringify(content, (key, value: unknown) => (key === "cache_control" ? undefined : value));
  return hash("sha256", `${digest} ${role} ${unmarked}`);
}
