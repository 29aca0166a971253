import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Placeholders } from "./placeholders";

const create = (patterns: string[] = []) => new Placeholders({ hide: true, patterns, selectors: [] });

describe("hide", () => {
  test.each([
    ["Write to jane.o'neil+shop@mail.acme.co.uk.", "Write to {email:1}."],
    ["/in?next=%2Fme%3Fu%3Djane%2Bx%40acme.com&a=1", "/in?next=%2Fme%3Fu%3D{email:1}&a=1"],
    ["'jürgen@müller.de', иван@почта.рф", "'{email:1}', {email:2}"],
    ["メールはjane@acme.jpです", "メールは{email:1}です"],
    ["jane@acme.comEdit", "{email:1}Edit"],
    ["jane@acme.internal jane@example.com.acme.io", "{email:1} {email:2}"],
    ["2024 4111 1111 1111 1111 123", "2024 {card:1} 123"],
    ["3782 822463 10005, 5555-5555-5555-4444, 2223003122003222", "{card:1}, {card:2}, {card:3}"],
    ["Ann,7,4111111111111111,paid", "Ann,7,{card:1},paid"],
    ["DE89 3704 0044 0532 0130 00 BIC COBADEFF", "{iban:1} BIC COBADEFF"],
    ["to GB82WEST12345698765432 today", "to {iban:1} today"],
    ["(+44 20 7946 0958) or +1 555 123 4567 24 hours", "({phone:1}) or {phone:2} 24 hours"],
    ["17 415-555-2671 415-555-2672", "17 {phone:1} {phone:2}"],
    ["030/12345678, 06 12 34 56 78, 03-1234-5678", "{phone:1}, {phone:2}, {phone:3}"],
    ["(11) 91234-5678, 8 (912) 345-67-89, 612 34 56 78", "{phone:1}, {phone:2}, {phone:3}"],
    ["Phone: 612345678", "Phone: {phone:1}"],
  ])("%s", (text, hidden) => {
    expect(create().hide(text)).toBe(hidden);
  });

  test.each([
    ["email", ["Jane@Acme.com", "jane@acme.com", "jane%40acme.com"]],
    ["card", ["4111 1111 1111 1111", "4111-1111-1111-1111", "4111111111111111", "4111+1111+1111+1111"]],
    ["iban", ["DE89 3704 0044 0532 0130 00", "de89370400440532013000"]],
    ["phone", ["+1 (415) 555-2671", "415.555.2671", "1-415-555-2671", "%2B14155552671"]],
    ["phone", ["+44 (0)20 7946 0958", "020 7946 0958", "0044 20 7946 0958"]],
  ])("gives all spellings of one %s the same placeholder", (kind, spellings) => {
    const placeholders = create();
    expect(spellings.map((text) => placeholders.hide(text))).toEqual(spellings.map(() => `{${kind}:1}`));
  });

  test.each([
    "a@example.com b@shop.example.org c@acme.test d@acme.invalid e@localhost",
    "logo@2x.png clip@2x.mov pkg@1.2.3 @scope/pkg@latest button @e12",
    "$1,299.00, 1 299 000 €, +12.50, +1 250 000, +33.8688197, 0.4111111111111111",
    "2027-01-02 13:30:34 +0100, 02.01.2027 09:15, 01/02/2027 10, 01-02-2027, 1798896634000",
    "Order 415-555-2671, #4155552671, 112-4567890-1234567, INV-020-7946-0958, 4006381333931",
    "550e8400-e29b-41d4-a716-446655440000 v10.0.19045.3803 192.168.100.200 978-3-16-148410-0",
    "4111 1111 1111 1112, 1234 5678 9012 3452, DE89 3704 0044 0532 0130 01",
    "01 02 03 04 05 06 07 08 09 10 11 12",
  ])("leaves %s", (text) => {
    expect(create().hide(text)).toBe(text);
  });

  test("applies the target's patterns", () => {
    expect(create(["EMP-\\d+"]).hide("😀 EMP-12, EMP-7, EMP-12")).toBe("😀 {private:1}, {private:2}, {private:1}");
  });

  test("can be turned off", () => {
    const placeholders = new Placeholders({ hide: false, patterns: ["EMP"], selectors: [] });
    placeholders.remember("Jane");
    expect(placeholders.hide("Jane EMP jane@acme.com")).toBe("Jane EMP jane@acme.com");
    expect(placeholders.ranges("jane@acme.com")).toEqual([]);
  });
});

describe("remember", () => {
  test.each([
    [["José Ruiz"], "JOSÉ\n RUIZ /u?q=Jos%C3%A9+Ruiz", "{private:1} /u?q={private:1}"],
    [["Ann"], "Ann's Annual plan, AnnAdmin", "{private:1}'s Annual plan, {private:1}Admin"],
    [["12"], "@e12 12 2012", "@e12 {private:1} 2012"],
    [["1 Elm Road\nLeeds"], "Leeds; 1 Elm Road", "{private:1}; {private:2}"],
    [["Ann Marie", "Marie Lee"], "Ann Marie Lee", "{private:1}{private:2}"],
    [["Ann Marie Lee", "Marie"], "Ann Marie Fox", "Ann {private:1} Fox"],
    [["jane@acme.com"], "jane@acme.com", "{email:1}"],
    [["", " - ", "7"], "7 - 7", "7 - 7"],
  ])("%j in %j", (values, text, hidden) => {
    const placeholders = create();
    for (const value of values) placeholders.remember(value);
    expect(placeholders.hide(text)).toBe(hidden);
  });

  test("takes effect between two observations", () => {
    const placeholders = create();
    placeholders.remember("Ann Marie Lee");
    placeholders.hide("Ann Marie");
    placeholders.remember("Marie");
    expect(placeholders.hide("Ann Marie")).toBe("Ann {private:1}");
  });
});

test("find gives the spellings on the page and uses up no number", () => {
  const placeholders = create();
  const text = "a%40acme.com,   4111  1111 1111\t1111";
  expect(placeholders.ranges(text).map(({ start, end }) => text.slice(start, end))).toEqual([
    "a%40acme.com",
    "4111  1111 1111\t1111",
  ]);
  expect(placeholders.hide("b@acme.com")).toBe("{email:1}");
});

test("reveal gives a value fit for typing, and leaves unknown placeholders", () => {
  const placeholders = create();
  placeholders.hide("jane%40acme.com");
  expect(placeholders.reveal("{email:1} {email:2}")).toBe("jane@acme.com {email:2}");
});

test("hiding twice changes nothing more", () => {
  const values = ["a@acme.com", "4111111111111111", "+14155552671", "020 7946 0958", "GB82WEST12345698765432"];
  const piece = fc.constantFrom(...values, "email", "private", "Tel ", " ", "-", ".", "1", "42", "x", "{", "}", "@");
  fc.assert(
    fc.property(fc.array(piece), fc.subarray(["\\d\\d", "x\\S+", ":"]), (pieces, patterns) => {
      const placeholders = create(patterns);
      placeholders.remember("email");
      const hidden = placeholders.hide(pieces.join(""));
      expect(placeholders.hide(hidden)).toBe(hidden);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
