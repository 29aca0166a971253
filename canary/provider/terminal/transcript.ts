import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { extendDigest, promptParts } from "../prompt";
import type { Block, RequestBody, Tool } from "../request";

export function describeTool({ name, description, input_schema }: Tool): string {
  return `${name}: ${description}\n  ${JSON.stringify(input_schema)}`;
}

/** Puts requests into words, leaving out what an earlier request began with. */
export class Transcript {
  readonly #prefixes = new Set<string>();
  #images = 0;

  constructor(private readonly imageFolder: string) {}

  whatIsNew(body: RequestBody): string {
    const lastMessage = `messages.${body.messages.length - 1}.`;
    const lines: string[] = [];
    let digest = "";
    let heading = "";
    for (const part of promptParts(body)) {
      digest = extendDigest(digest, part);
      const isKnown = this.#prefixes.has(digest) && !part.path.startsWith(lastMessage);
      this.#prefixes.add(digest);
      if (isKnown || part.role === "assistant") continue;
      if (part.role !== heading) lines.push(`--- ${part.role} ---`);
      heading = part.role;
      lines.push("input_schema" in part.content ? describeTool(part.content) : this.#describe(part.content));
    }
    const format = body.output_config?.format;
    if (format) lines.push("--- answer with say and JSON of this form ---", JSON.stringify(format.schema));
    return lines.join("\n");
  }

  #describe(block: Block): string {
    if (block.type === "text") return block.text;
    if (block.type === "tool_result") {
      return [block.is_error ? "[error]" : "[result]", ...block.content.map((each) => this.#describe(each))].join("\n");
    }
    if (block.type !== "image") return "";
    const path = join(this.imageFolder, `${++this.#images}.${block.source.media_type.replace("image/", "")}`);
    writeFileSync(path, block.source.data, "base64");
    return `[image] ${path}`;
  }
}
