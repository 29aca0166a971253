import { readImage } from "./images";
import type { Block, Tool } from "./request";

const charactersPerToken = 4;
const imagePatchPixels = 28;
/** Larger images are scaled down to cost this much. */
const maxImageTokens = 4784;

export function estimateText(text: string): number {
  return Math.ceil(text.length / charactersPerToken);
}

/** An estimate from size alone. It is not the provider's tokenizer. */
export async function estimateTokens(content: Block | Tool): Promise<number> {
  switch (content.type) {
    case "text":
      return estimateText(content.text);
    case "thinking":
      return estimateText(content.thinking);
    case "image": {
      const { width, height } = await readImage(content);
      return Math.min(Math.ceil(width / imagePatchPixels) * Math.ceil(height / imagePatchPixels), maxImageTokens);
    }
    case "tool_result": {
      const nested = await Promise.all(content.content.map(estimateTokens));
      return nested.reduce((sum, tokens) => sum + tokens, estimateText(content.tool_use_id));
    }
    default:
      return estimateText(JSON.stringify({ ...content, cache_control: undefined }));
  }
}
