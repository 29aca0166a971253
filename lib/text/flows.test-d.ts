// The type checker runs this file: each line below is a flow that must not compile.
import type { Fence } from "./fence";
import type { Mask } from "./mask";
import { type PromptText, prompt, promptLines } from "./prompt";
import type { Unmasked } from "./unmasked";

export function forbiddenFlows(title: Unmasked<string>, mask: Mask, fence: Fence): unknown[] {
  const masked = mask.open(title);
  const allowed: PromptText = prompt`The title is ${fence.wrap(masked)}`;
  // @ts-expect-error Text from the browser is not a string until it is masked.
  const stored: string = title;
  // @ts-expect-error Joining strings loses the brand.
  const joined: PromptText = `${allowed} ${masked}`;
  return [
    stored,
    joined,
    // @ts-expect-error The fence takes masked text only.
    fence.wrap(title),
    // @ts-expect-error Masked text reaches a prompt only through the fence.
    prompt`The title is ${masked}`,
    // @ts-expect-error Nor does it pass as a line.
    promptLines([allowed, masked]),
  ];
}
