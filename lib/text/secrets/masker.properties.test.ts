import fc from "fast-check";
import { expect, test } from "vitest";
import { Masker } from "./masker";
import { decodingsOf, encodings } from "./testing/encodings";

const T = "{env:CODE}";
const options = { seed: 4, numRuns: 1000 };

const awkward = fc.constantFrom(
  ..."aBn4u1xZ7fe %&\\<>\"'+/=;#|{}:-_?!\n\téßıİςΣ日😀ﬁ",
  "%41",
  "&amp;",
  "\\n",
  "e\u0301",
);
const stretch = fc.string({ unit: awkward, maxLength: 10 });
const value = fc.tuple(stretch, fc.stringMatching(/^[g-z][a-zA-Z0-9]{5}$/), stretch).map((parts) => parts.join(""));
const name = fc.constantFrom(...Object.keys(encodings));

/** These outer layers destroy the inner one: an entity's name or a tag no longer reads as one. */
const isGarbled = (inner: string, outer: string) =>
  (inner === "htmlNamed" && ["upper", "lower", "turkish"].includes(outer)) ||
  (inner === "marked" && ["invisible", "spaced", "wrapped"].includes(outer));

function maskerOf(secret: string) {
  const masker = new Masker();
  masker.add(T, secret);
  return masker;
}

test("a value in any one or two encodings becomes its token, once and for all", () => {
  const property = fc.property(value, name, name, (secret, inner, outer) => {
    fc.pre(!isGarbled(inner, outer));
    const masker = maskerOf(secret);
    const hidden = masker.hide(`Saw (${encodings[outer].encode(encodings[inner].encode(secret))}) here`);
    expect(hidden).toMatch(/^Saw \(.*\{env:CODE\}.*\) here$/s);
    expect(decodingsOf(hidden).filter((decoded) => decoded.includes(secret))).toEqual([]);
    expect(masker.hide(hidden)).toBe(hidden);
  });
  fc.assert(property, options);
});

test("a plain occurrence of any value is masked among any neighbours", () => {
  const anyValue = fc.oneof(fc.string({ unit: awkward, minLength: 3 }), fc.string({ unit: "binary", minLength: 3 }));
  const property = fc.property(anyValue, stretch, stretch, (secret, before, after) => {
    const parts = maskerOf(secret)
      .hide(before + secret + after)
      .split(T);
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.filter((part) => part.includes(secret))).toEqual([]);
  });
  fc.assert(property, options);
});

test("a value cut into pieces anywhere is masked, and the other pieces stay", () => {
  const property = fc.property(value, name, fc.integer({ min: 1, max: 30 }), (secret, encoding, size) => {
    fc.pre(encoding !== "marked");
    const pieces = encodings[encoding].encode(secret).match(new RegExp(`.{1,${size}}`, "gsu")) ?? [];
    const hidden = maskerOf(secret).hideAcross(["Before.", ...pieces, "(after)"]);
    expect([hidden.length, hidden[0], hidden.at(-1)]).toEqual([pieces.length + 2, "Before.", "(after)"]);
    expect(hidden.join("")).toContain(T);
  });
  fc.assert(property, options);
});

test("text without the value comes back identical", () => {
  const masker = maskerOf("Tr0ub4dor&3");
  masker.add("{env:PIN}", "9035");
  masker.addWeak("{env:WEAK}", "admin");
  const property = fc.property(fc.string({ unit: awkward, maxLength: 200, size: "max" }), name, (text, encoding) => {
    const encoded = encodings[encoding].encode(text);
    expect(masker.hide(encoded)).toBe(encoded);
  });
  fc.assert(property, options);
});
