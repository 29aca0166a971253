import { insideBase64, insideHex } from "./blobs";
import {
  withMendedEscapes,
  withoutBackslashEscapes,
  withoutEntities,
  withoutPercentEscapes,
  withoutTags,
} from "./escapes";
import { chain, type View } from "./view";

type Decoder = (text: string, shortest: number) => View | undefined;

export const ESCAPE_DECODERS = [withoutPercentEscapes, withoutEntities, withoutBackslashEscapes];
const INNER: Decoder[] = [...ESCAPE_DECODERS, withoutTags];
// Base64 and hex inside another encoding are found by their needles, which costs far less than decoding every view.
const OUTER: Decoder[] = [...INNER, insideBase64, insideHex, withMendedEscapes];

/**
 * Visits the text, and the text with any one or two layers of encoding taken off. Each kind of escape has its own
 * view, because a value may itself hold what looks like an escape of another kind.
 */
export function eachView(text: string, shortest: number, visit: (view: View) => void): void {
  visit({ text, source: (range) => range });
  const seen: string[] = [];
  for (const decodeOuter of OUTER) {
    const outer = decodeOuter(text, shortest);
    if (!outer) continue;
    visit(outer);
    for (const decodeInner of INNER) {
      const inner = decodeInner(outer.text, shortest);
      // Most layers come off in either order.
      if (!inner || seen.includes(inner.text)) continue;
      seen.push(inner.text);
      visit(chain(outer, inner));
    }
  }
}
