import { allBlocks, type Block, type ProviderRequest, withNested } from "./request";

export interface SentImage {
  mediaType: string;
  bytes: Buffer;
}

function textIn(blocks: Block[]): string {
  return blocks
    .flatMap((block) => {
      if (block.type === "text") return [block.text];
      if (block.type === "thinking") return [block.thinking];
      return block.type === "tool_use" ? [JSON.stringify(block.input)] : [];
    })
    .join("\n");
}

/** All text in the system prompt and the messages, with tool inputs and results. */
export function textOf({ body }: ProviderRequest): string {
  return textIn(allBlocks(body));
}

/** The text of the last user message, with its tool results. */
export function latestText({ body }: ProviderRequest): string {
  return textIn(withNested(body.messages.findLast((message) => message.role === "user")?.content ?? []));
}

export function imagesOf({ body }: ProviderRequest): SentImage[] {
  return allBlocks(body)
    .filter((block) => block.type === "image")
    .map(({ source }) => ({ mediaType: source.media_type, bytes: Buffer.from(source.data, "base64") }));
}

/** The ref, without its `@`, of the first control with this role and name in the last user message. */
export function refOf(request: ProviderRequest, role: string, name: string): string {
  const text = latestText(request);
  const control = `${role} ${JSON.stringify(name)}`;
  const found = [...text.matchAll(/^[ \t]*(\S+ ".*") @([\w-]+)/gm)].find((line) => line[1] === control);
  if (!found?.[2]) throw new Error(`No ${control} in the latest message:\n${text}`);
  return found[2];
}

/** The last `Step <n>` that starts a line in the last user message. */
export function currentStep(request: ProviderRequest): number {
  const text = latestText(request);
  const found = [...text.matchAll(/^Step (\d+)/gm)].at(-1);
  if (!found) throw new Error(`No line starts with "Step <n>" in the latest message:\n${text}`);
  return Number(found[1]);
}
