const SHORTEST = 4000;
const LONGEST = 16_000;
const OVERLAP = 400;

/** `overlap` is the end of the chunk before, so that what straddles the two is whole in one. */
export type Chunk = { overlap: string; text: string };

/**
 * A long text in pieces that are quick to scan. They end after lines picked by their own length, so an edit in one
 * place leaves the other pieces as they were.
 */
export function* chunksOf(whole: string): Generator<Chunk> {
  let overlap = "";
  for (let start = 0; start < whole.length; ) {
    const window = whole.slice(start, start + LONGEST);
    const text = window.slice(
      0,
      start + LONGEST >= whole.length && window.length < 2 * SHORTEST ? undefined : endIn(window),
    );
    yield { overlap, text };
    overlap = text.slice(-OVERLAP).replace(/^\S*/, "");
    start += text.length;
  }
}

function endIn(window: string): number {
  let lineStart = window.indexOf("\n", SHORTEST) + 1;
  for (let end = window.indexOf("\n", lineStart); lineStart > 0 && end >= 0; end = window.indexOf("\n", lineStart)) {
    if ((end - lineStart) % 16 === 7) return end + 1;
    lineStart = end + 1;
  }
  return lineStart || window.length;
}
