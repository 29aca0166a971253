import fc from "fast-check";
import { expect, test } from "vitest";
import { removeInvisible } from "./invisible";
import { markdownBlock, markdownSpan } from "./markdown";

const PARTS = [
  "`",
  "```",
  "`".repeat(300),
  "\n",
  "\r",
  " ",
  "\u200b",
  "\u202e",
  "\\",
  "@team",
  "![a](/b)",
  "<b>",
  "~~~",
];
const anyText = fc.string({ unit: fc.constantFrom(...PARTS) });
const runsIn = (text: string) => (text.match(/`+/g) ?? []).map((run) => run.length);
const squeezed = (text: string) => removeInvisible(text).replace(/\s/g, "");

test("links, images, markup and mentions end up inside code", () => {
  expect(markdownSpan("@team ![a](/b)\n\n# <b>#1</b>\u202e")).toBe("`@team ![a](/b) # <b>#1</b>`");
  expect(markdownSpan("`a` @team")).toBe("`` `a` @team ``");
  expect(markdownSpan("")).toBe("`  `");
  expect(markdownBlock("a\n`\u200b``\r\n@team")).toBe("````text\na\n```\n@team\n````");
});

test("no text can end its span, and nothing visible is lost", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const [, ticks = "", code = ""] = /^(`{1,17})([^`\r\n](?:.*[^`\r\n])?)\1$/.exec(markdownSpan(text)) ?? [];
      expect(ticks).not.toBe("");
      expect(runsIn(code)).not.toContain(ticks.length);
      expect(code.replaceAll(" ", "")).toBe(squeezed(text));
    }),
    { seed: 1 },
  );
});

test("no text can end its block, and nothing visible is lost", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const [, ticks = "", code = ""] = /^(`{3,17})text\n(.*)\n\1$/s.exec(markdownBlock(text)) ?? [];
      expect(Math.max(0, ...runsIn(code))).toBeLessThan(ticks.length);
      expect(code.replace(/\s/g, "")).toBe(squeezed(text));
    }),
    { seed: 1 },
  );
});
