import fc from "fast-check";
import { expect, test } from "vitest";
import { quoteFinder } from "./quote";

function match(text, quote) {
  const span = quoteFinder(quote)(text);
  return span && text.slice(span.start, span.end);
}

test.each([
  ["Sorry: PAYMENT\n  failed (a+b).", "payment failed (a+b)", "PAYMENT\n  failed (a+b)"],
  ["İ😀 Pay\u200bment failed", "Payment", "Pay\u200bment"],
  ["button \"Say 'hi'\" @e1", "Say “hi”", "Say 'hi'"],
  ["No account for ann@corp.io yet", "account for {email:7} yet", "account for ann@corp.io yet"],
  ["Card {card:1} declined", "Card {card:2} declined", "Card {card:1} declined"],
  ["Call +44 20 7946 0000 now", "Call {phone:1} now", "Call +44 20 7946 0000 now"],
  ["Hello Ann Lee, bye", "Hello {private:1}, bye", "Hello Ann Lee, bye"],
  ["A long message", "A long…", "A long"],
])("%j holds the quote %j", (text, quote, expected) => {
  expect(match(text, quote)).toBe(expected);
});

test.each([
  ["Total 12", "Total 13"],
  ["No account for you", "account for {email:1}"],
  ["Hello\nAnn\nError", "Hello {private:1}Error"],
  ["Anything", "{private:1}"],
  ["Anything", ".*"],
  ["Anything", " "],
])("%j does not hold the quote %j", (text, quote) => {
  expect(match(text, quote)).toBeUndefined();
});

test("any text is found where it stands", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 30 });
  fc.assert(
    fc.property(text, text, (before, middle) => match(`${before}q${middle}z`, `q${middle}z`) !== undefined),
    { seed: 1, numRuns: 200 },
  );
});
