/** What may come and go between a value's characters: "+" is a form's space, and "|" parts the cells of a row. */
const IGNORED = /[\s+|\p{M}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

const UNKNOWN = 0;
const DROPPED = 1;
/** What each UTF-16 unit folds to. Control characters are dropped, which frees the two codes above. */
const singles = new Uint16Array(0x10000);
const several = new Map<number, string>();

/** The folded units of a text, and for each the offset of the character that it came from. */
export type Folded = { units: Uint16Array; offsets: Uint32Array; length: number };

/** Every view of every string is folded, so ordinary sizes share their buffers. */
const SHARED_SIZE = 0x10000;
const shared = { input: new Uint16Array(SHARED_SIZE), ...room(SHARED_SIZE) };
const sharedBytes = Buffer.from(shared.input.buffer);

/** One spelling for every case, normal form and spacing. It goes by character, so context never changes it. */
export function fold(text: string): string {
  const parts: string[] = [];
  for (const character of text) {
    const codePoint = character.codePointAt(0) ?? 0;
    const single = singles[codePoint] ?? UNKNOWN;
    if (single > DROPPED) parts.push(String.fromCharCode(single));
    else if (single !== DROPPED) parts.push(several.get(codePoint) ?? learn(codePoint));
  }
  return parts.join("");
}

/** `fold` with offsets, for long texts. The result lasts until the next call. */
export function foldUnits(text: string): Folded {
  const size = text.length;
  // Reading a typed array is faster than reading strings, of which V8 has many kinds.
  const input = size <= SHARED_SIZE ? shared.input : new Uint16Array(size);
  (size <= SHARED_SIZE ? sharedBytes : Buffer.from(input.buffer)).write(text, "utf16le");
  let { units, offsets } = size <= SHARED_SIZE ? shared : room(size);
  let length = 0;
  for (let index = 0; index < size; index++) {
    const single = singles[input[index] ?? 0] ?? UNKNOWN;
    if (single > DROPPED) {
      units[length] = single;
      offsets[length++] = index;
    } else if (single !== DROPPED) {
      const codePoint = text.codePointAt(index) ?? 0;
      const folded = several.get(codePoint) ?? learn(codePoint);
      const needed = length + folded.length + size - index;
      if (needed > units.length) {
        const larger = room(needed * 2);
        larger.units.set(units);
        larger.offsets.set(offsets);
        ({ units, offsets } = larger);
      }
      for (let unit = 0; unit < folded.length; unit++) {
        units[length] = folded.charCodeAt(unit);
        offsets[length++] = index;
      }
      if (codePoint > 0xffff) index++;
    }
  }
  return { units, offsets, length };
}

function room(size: number): Omit<Folded, "length"> {
  return { units: new Uint16Array(size), offsets: new Uint32Array(size) };
}

function foldCharacter(character: string): string {
  // Lower case first turns ẞ into ß, which upper case turns into SS.
  return character.normalize("NFKD").toLowerCase().toUpperCase().normalize("NFKD").replace(IGNORED, "");
}

function learn(codePoint: number): string {
  const folded = foldCharacter(String.fromCodePoint(codePoint));
  const standsAlone = codePoint < 0xd800 || (codePoint > 0xdfff && codePoint <= 0xffff);
  if (standsAlone && folded.length <= 1) singles[codePoint] = folded === "" ? DROPPED : folded.charCodeAt(0);
  else if (several.size < 20_000) several.set(codePoint, folded);
  return folded;
}
