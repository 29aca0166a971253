export type Range = { start: number; end: number };

/** A text with one layer of encoding taken off, and the way back to where each part came from. */
export type View = { text: string; source(range: Range): Range };

/** Keeps floating-point error from reaching a neighbouring character. */
const EPSILON = 1e-6;

export class ViewBuilder {
  #text = "";
  readonly #offsets: number[] = [];
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  /** Appends `text`, which stands evenly for a stretch of the source. A base64 byte starts and ends at a fraction. */
  add(text: string, start: number, end: number): void {
    if (text === "") return;
    this.#offsets.push(this.#text.length);
    this.#starts.push(start);
    this.#ends.push(end);
    this.#text += text;
  }

  build(): View {
    return {
      text: this.#text,
      source: ({ start, end }) => ({
        start: Math.floor(this.#position(start, start) + EPSILON),
        end: Math.ceil(this.#position(end - 1, end) - EPSILON),
      }),
    };
  }

  /** Where `offset` lies in the source, measured in the piece that holds the character at `index`. */
  #position(index: number, offset: number): number {
    let piece = 0;
    for (let above = this.#offsets.length; above - piece > 1; ) {
      const middle = (piece + above) >>> 1;
      if ((this.#offsets[middle] ?? 0) <= index) piece = middle;
      else above = middle;
    }
    const first = this.#offsets[piece] ?? 0;
    const length = (this.#offsets[piece + 1] ?? this.#text.length) - first;
    const start = this.#starts[piece] ?? 0;
    return start + ((offset - first) * ((this.#ends[piece] ?? 0) - start)) / length;
  }
}

/** Replaces every match of a global pattern. There is no view when nothing changes. */
export function rewrite(text: string, pattern: RegExp, replace: (match: string) => string): View | undefined {
  const rewritten = text.replace(pattern, replace);
  if (rewritten === text) return undefined;
  // Few views hold a value, so the offsets are worked out only when one does.
  let mapped: View | undefined;
  return {
    text: rewritten,
    source: (range) => {
      mapped ??= rewriteWithOffsets(text, pattern, replace);
      return mapped.source(range);
    },
  };
}

function rewriteWithOffsets(text: string, pattern: RegExp, replace: (match: string) => string): View {
  const builder = new ViewBuilder();
  let copiedTo = 0;
  for (const { 0: match, index } of text.matchAll(pattern)) {
    builder.add(text.slice(copiedTo, index), copiedTo, index);
    copiedTo = index + match.length;
    builder.add(replace(match), index, copiedTo);
  }
  builder.add(text.slice(copiedTo), copiedTo, text.length);
  return builder.build();
}

/** A view of a view, as one view of the first source. */
export function chain(outer: View, inner: View): View {
  return { text: inner.text, source: (range) => outer.source(inner.source(range)) };
}
