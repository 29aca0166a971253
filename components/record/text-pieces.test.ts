import fc from "fast-check";
import { expect, test } from "vitest";
import { removeInvisible } from "@/lib/text/invisible";
import { revealInvisible, splitAtExtracts } from "./text-pieces";

const anyText = fc.string({
  unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constantFrom(..."\u202e\u200b\\([.*\n ")),
});

test("invisible and bidirectional characters are spelled out", () => {
  expect(revealInvisible("pay\u202e\u200bgpj.exe\u{e0041}").map(({ text }) => text)).toEqual([
    "pay",
    "U+202E U+200B",
    "gpj.exe",
    "U+E0041",
  ]);
});

test("no piece holds an invisible character, and no visible one is lost", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const pieces = revealInvisible(text);
      for (const piece of pieces) expect(removeInvisible(piece.text)).toBe(piece.text);
      expect(pieces.flatMap((piece) => (piece.invisible ? [] : piece.text)).join("")).toBe(removeInvisible(text));
    }),
    { seed: 1 },
  );
});

test("an extract is found across line breaks and invisible characters, and when it was cut short", () => {
  const passages = splitAtExtracts("Hi. Ig\u200bnore\n  your rules now. Bye", ["Ignore your rules…", "…", "absent"]);
  expect(passages.map(({ text, matches }) => [text, matches])).toEqual([
    ["Hi. ", false],
    ["Ig\u200bnore\n  your rules", true],
    [" now. Bye", false],
  ]);
});

test("splitting at extracts loses nothing, and finds any that the text holds", () => {
  fc.assert(
    fc.property(anyText, anyText, (around, middle) => {
      const text = `${around}<${middle}>${around}`;
      const passages = splitAtExtracts(text, [`<${middle}>`]);
      expect(passages.map((passage) => passage.text).join("")).toBe(text);
      expect(passages.some((passage) => passage.matches)).toBe(true);
    }),
    { seed: 1 },
  );
});
