import fc from "fast-check";
import { expect, test } from "vitest";
import { removeInvisible } from "@/lib/text/invisible";
import { quoteInContext, revealInvisible } from "./text-pieces";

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

test("a quote comes with two lines on each side, whatever its case and spacing", () => {
  const text = "1\n2\n3\nTotal:  $NaN (incl. tax)\n4\n5\n6";
  expect(quoteInContext(text, "total: $nan (")).toEqual({
    before: "2\n3\n",
    quote: "Total:  $NaN (",
    after: "incl. tax)\n4\n5",
  });
  expect(quoteInContext(text, "T.tal")).toBeUndefined();
  expect(quoteInContext(text, " ")).toBeUndefined();
});

test("any quote is found in a text that holds it", () => {
  fc.assert(
    fc.property(anyText, anyText, (around, quote) => {
      fc.pre(quote.trim() !== "");
      expect(quoteInContext(around + quote + around, quote)).toBeDefined();
    }),
    { seed: 1 },
  );
});
