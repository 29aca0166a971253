import { chain, type View, ViewBuilder } from "./view";

type Alphabet = {
  encoding: "base64" | "hex";
  /** A stretch of text that may be in this encoding. */
  run: RegExp;
  /** What stands between the digits of a run. */
  separator: RegExp;
  /** Decodes to bytes that are never UTF-8, at any alignment. */
  wall: string;
  alignments: number;
  digitsPerByte: number;
};

const BASE64: Alphabet = {
  encoding: "base64",
  // An ordinary word has no capital or digit after its first letter.
  run: /(?<![\w+/-])(?=[\w+/-]{4})[\w+/-][a-z_+/-]*[A-Z\d][\w+/-]*(?:\r?\n[\w+/-]+){0,2000}/g,
  separator: /\s+/g,
  wall: "////",
  alignments: 4,
  digitsPerByte: 4 / 3,
};

const HEX: Alphabet = {
  encoding: "hex",
  run: /[\da-f]{2}(?:[\s:,.-]{0,3}(?:0x)?[\da-f]{2}){2,50000}[\da-f]?/gi,
  separator: /[\s:,.-]+(?:0x)?|0x/gi,
  wall: "ffff",
  alignments: 2,
  digitsPerByte: 2,
};

const ASCII_RUN_OR_CHARACTER = /\p{ASCII}+|./gsu;

/** The readable text in the base64 of `text`, without the stretches of fewer than `shortest` bytes. */
export function insideBase64(text: string, shortest: number): View | undefined {
  return inside(BASE64, text, shortest);
}

export function insideHex(text: string, shortest: number): View | undefined {
  return inside(HEX, text, shortest);
}

function inside(alphabet: Alphabet, text: string, shortest: number): View | undefined {
  const digits = digitsOf(alphabet, text, shortest);
  if (!digits) return undefined;
  const builder = new ViewBuilder();
  for (let alignment = 0; alignment < alphabet.alignments; alignment++) {
    const bytes = Buffer.from(digits.text.slice(alignment), alphabet.encoding);
    const digitAt = (byte: number): number => alignment + byte * alphabet.digitsPerByte;
    eachUtf8Stretch(bytes, shortest, (start, end) => {
      let byte = start;
      for (const piece of bytes.toString("utf8", start, end).match(ASCII_RUN_OR_CHARACTER) ?? []) {
        const next = byte + Buffer.byteLength(piece);
        builder.add(piece, digitAt(byte), digitAt(next));
        byte = next;
      }
      // Ends a tag, a parameter and any match that is under way.
      builder.add('"<~', digitAt(end), digitAt(end));
    });
  }
  const decoded = builder.build();
  return decoded.text === "" ? undefined : chain(digits, decoded);
}

/** All runs as one string of digits, so that each alignment is decoded in one call. */
function digitsOf({ run, separator, wall, digitsPerByte }: Alphabet, text: string, shortest: number): View | undefined {
  let builder: ViewBuilder | undefined;
  for (let match = run.exec(text); match; match = run.exec(text)) {
    const { 0: found, index } = match;
    if (found.length < shortest * digitsPerByte) continue;
    builder ??= new ViewBuilder();
    let from = 0;
    for (let gap = separator.exec(found); gap; gap = separator.exec(found)) {
      builder.add(found.slice(from, gap.index), index + from, index + gap.index);
      from = separator.lastIndex;
    }
    const end = index + found.length;
    builder.add(found.slice(from), index + from, end);
    builder.add(wall, end, end);
  }
  return builder?.build();
}

function eachUtf8Stretch(bytes: Buffer, shortest: number, visit: (start: number, end: number) => void): void {
  let start = 0;
  for (let index = 0; index <= bytes.length; ) {
    const width = index < bytes.length ? utf8Width(bytes, index) : 0;
    if (width === 0) {
      if (index - start >= shortest) visit(start, index);
      start = index + 1;
    }
    index += width || 1;
  }
}

/** The length of the well-formed sequence at `index` (Unicode, table 3-7), or 0. */
function utf8Width(bytes: Buffer, index: number): number {
  const lead = bytes[index] ?? 0;
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const second = bytes[index + 1] ?? 0;
  if (second < (lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80)) return 0;
  if (second > (lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf)) return 0;
  const width = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (let tail = 2; tail < width; tail++) if (((bytes[index + tail] ?? 0) & 0xc0) !== 0x80) return 0;
  return width;
}
