import unhomoglyph from "unhomoglyph";

const UNSPACED = String.raw`\u3041-\u30FA\u30FC\u3400-\u9FFF`;
const LETTER = String.raw`a-zA-Z\d\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u2C00-\u2DFF\uA500-\uABFF`;
/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
export const WORD = new RegExp(`[${UNSPACED}]|[${LETTER}]+(?:[@$!|][${LETTER}]+){0,4}`, "g");
export const UNSPACED_WORD = new RegExp(`^[${UNSPACED}]`);

const PLAIN_LETTERS: Record<string, string> = { ß: "ss", ł: "l", ı: "i" };
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡ";
const STAND_INS: Record<string, string> = {
  ...Object.fromEntries(Array.from(SMALL_CAPITALS, (letter, index) => [letter, String.fromCharCode(97 + index)])),
  ...{ ʏ: "y", 0: "o", 1: "i", l: "i", "!": "i", "|": "i", 3: "e", 4: "a", "@": "a", 5: "s", $: "s", 7: "t", 9: "g" },
};

/** Lower case, without accents. */
export function fold(word: string): string {
  return word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036F]/g, "")
    .replace(/[ßłı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** What a word looks like: the same for look-alike letters, leetspeak and the usual slips of OCR. */
export function outline(word: string): string {
  const latin = word.replace(/[^ -~]/g, lookAlike);
  return fold(latin)
    .replace(/[^a-km-z]/g, (letter) => STAND_INS[letter] ?? letter)
    .replaceAll("rn", "m");
}

/** unhomoglyph tries its whole table at each position, so it is asked once for each character. */
const lookAlikes = new Map<string, string>();

function lookAlike(letter: string): string {
  const known = lookAlikes.get(letter) ?? unhomoglyph(letter);
  lookAlikes.set(letter, known);
  return known;
}
