import { hash } from "node:crypto";
import { invalidRequest } from "./api-error";
import { extendDigest, type PromptPart, promptParts } from "./prompt";
import type { RequestBody } from "./request";

// A signature covers the thinking and all that came before it, so editing history invalidates later thinking:
// https://platform.claude.com/docs/en/build-with-claude/preserved-thinking

/** Earlier thinking is no part of the prefix, since a client may leave it out. */
function extendPrefix(prefix: string, part: PromptPart): string {
  return part.content.type === "thinking" ? prefix : extendDigest(prefix, part);
}

export function signThinking(thinking: string, body: RequestBody): string {
  return `${hash("sha256", thinking)}.${promptParts(body).reduce(extendPrefix, "")}`;
}

export function checkThinking(body: RequestBody): void {
  let prefix = "";
  for (const part of promptParts(body)) {
    if (part.content.type === "thinking") {
      const [signedThinking, signedPrefix] = part.content.signature.split(".");
      const problem = `${part.path}: Invalid \`signature\` in \`thinking\` block.`;
      if (signedThinking !== hash("sha256", part.content.thinking)) throw invalidRequest(problem);
      if (signedPrefix !== prefix) throw invalidRequest(`${problem} The block is bound to a different conversation.`);
    }
    prefix = extendPrefix(prefix, part);
  }
}
