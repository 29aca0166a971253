import fc from "fast-check";
import { expect, test } from "vitest";
import { removeInvisible } from "./invisible";

test.each([
  ["zero-width characters", "\u200B\u200C\u200D\u2060\uFEFF"],
  ["bidi controls", "\u202E\u2066\u2069\u200F\u061C"],
  ["tag characters", "\u{E0001}\u{E0041}\u{E007F}"],
  ["variation selectors", "\uFE0F\u{E0100}"],
  ["fillers and soft hyphens", "\u3164\u115F\u00AD\u034F"],
  ["controls", "\0\r\u001B\u007F\u0085\uFFF9"],
  ["a lone surrogate", "\uD83D"],
])("removes %s", (_, invisible) => {
  expect(removeInvisible(`a${invisible}b`)).toBe("ab");
});

test("keeps what can be seen", () => {
  const text = "Größe\t日本語\nمرحبا 😀 e\u0301\u00A0";
  expect(removeInvisible(text)).toBe(text);
});

test("surrogate halves cannot join into a tag character", () => {
  expect(removeInvisible("\uDB40\u200B\uDC41")).toBe("");
});

test("one pass leaves well-formed text with nothing more to remove", () => {
  const units = fc.array(fc.oneof(fc.nat(0xffff), fc.integer({ min: 0xd800, max: 0xdfff })));
  fc.assert(
    fc.property(units, (codes) => {
      const clean = removeInvisible(String.fromCharCode(...codes));
      return clean.isWellFormed() && removeInvisible(clean) === clean;
    }),
    { seed: 1 },
  );
});
