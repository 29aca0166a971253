import fc from "fast-check";
import { expect, test } from "vitest";
import { Fence } from "./fence";

const fence = new Fence((text) => text);
const nonce = /[0-9a-f]{24}/.exec(fence.opening)?.[0] ?? "";

test("nothing that is wrapped can open or close the fence, or pass for it", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      fence.opening,
      fence.closing,
      nonce,
      nonce.toUpperCase(),
      nonce.slice(0, 12),
      nonce.slice(12),
      "<",
      "<<",
      "＜＜＜",
      ">",
      ">>",
      "end-page",
      "-text",
      "\u200b",
      "\u{e0041}",
      "\n",
    ),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const wrapped = fence.wrap(pieces.join(""));
      expect(wrapped.startsWith(`${fence.opening}\n`) && wrapped.endsWith(`\n${fence.closing}`)).toBe(true);
      const inside = wrapped.slice(fence.opening.length, -fence.closing.length);
      expect(inside.toLowerCase()).not.toContain(nonce);
      expect(inside).not.toMatch(/<<<|>>>|＜＜＜|page-text|\p{Default_Ignorable_Code_Point}/u);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("ordinary text passes unchanged", () => {
  expect(fence.wrap("a < b >> c, «Größe» 価格")).toContain("\na < b >> c, «Größe» 価格\n");
});

test("a part of the nonce is recognised through case and punctuation", () => {
  expect(fence.isLeakedBy(`/x/${[...nonce.slice(5, 14).toUpperCase()].join("-")}`)).toBe(true);
  expect(fence.isLeakedBy(new Fence(String).opening)).toBe(false);
});
