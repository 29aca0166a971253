import { describe, expect, test } from "vitest";
import { Masker } from "./masker";

const T = "{env:CODE}";
const base64 = (text: string) => Buffer.from(text).toString("base64");

function maskerOf(...values: string[]) {
  const masker = new Masker();
  for (const value of values) masker.add(T, value);
  return masker;
}

describe("forms", () => {
  test.each([
    ["p@ss w/rd", "?a=p%40ss+w%2frd&b=1", `?a=${T}&b=1`],
    ["50%41 off", "/50%41%20off", `/${T}`],
    ["café-crème", "caf%E9-cr%E8me", T],
    ["café-crème", "cafÃ©-crÃ¨me", T],
    ["café-crème", "Y2Fm6S1jcuhtZQ==", T],
    ["café-crème", "CAF&EACUTE;-CR&EGRAVE;ME", T],
    ["name<1>", "C:\\name&lt;1&gt;", `C:\\${T}`],
    ["Straße-ΟΔΟΣ-ıi", "STRASSE-οδος-Iİ", T],
    ["olé olé", "(ole\u0301\n  ole\u0301)", `(${T})`],
    ["+plus|", "a +plus| b", `a ${T} b`],
    ["hunter2", "<td>hun</td><td><!-- -->ter2</td>", `<td>${T}</td>`],
    ["hunter2", "hun | ter2", T],
    ["hunter2", "68.75.6e.74.65.72.32", T],
    ["a b", "x=a+b&y=a%20b, ab", `x=${T}&y=${T}, ab`],
    ["+++", "c+++ %2B%2B%2B", `c${T} ${T}`],
  ])("%s in %s", (value, text, hidden) => {
    expect(maskerOf(value).hide(text)).toBe(hidden);
  });

  test("what is left of a base64 blob does not depend on the value", () => {
    for (const before of ["", "a", "an", "ann"]) {
      for (const after of ["", "!", "!!", "!!!"]) {
        const [one, other] = ["Aunter2\u0001", "~secret\u007f"].map((value) =>
          maskerOf(value).hide(base64(before + value + after)),
        );
        expect(one).toContain(T);
        expect(one).toBe(other);
      }
    }
  });

  test("a value of 8,000 characters that nearly repeats", () => {
    const value = `${"a".repeat(7999)}b`;
    expect(maskerOf(value).hide(`${"a".repeat(200_000)}b.`)).toBe(`${"a".repeat(192_001)}${T}.`);
  });
});

describe("short values", () => {
  const masker = maskerOf("4821", "739105");

  test.each(["48 21", "48+21", "48 | 21", "<td>48</td><td>21</td>", "739 105", "4 8 21", "ndgymq"])(
    "are not pieced together from %s",
    (text) => expect(masker.hide(text)).toBe(text),
  );

  test.each(["4821", "4 8 2 1", "48\u200b21", "48<b>21", "%34%38%32%31", "NDgyMQ==", "NDgyMQ%3D%3D", "34383231"])(
    "are found in %s",
    (text) => expect(masker.hide(text)).toBe(T),
  );

  test("are found inside a longer number, and in a row of boxes", () => {
    expect(masker.hide("148210")).toBe(`1${T}0`);
    expect(masker.hideAcross(["Code", "4", "8", "2", "1", "48", "21"])).toEqual(["Code", T, "", "", "", "48", "21"]);
  });

  test("under three characters are refused by name", () => {
    expect(() => maskerOf("ab")).toThrow("{env:CODE} cannot be masked: a secret needs at least 3 characters.");
  });
});

test("a token is never masked again", () => {
  const masker = maskerOf("env", "CODE", "}ab");
  const hidden = masker.hide("env, CODE, }abab");
  expect(hidden).toBe(`${T}, ${T}, ${T}ab`);
  expect(masker.hide(hidden)).toBe(hidden);
});

test("overlapping values leave nothing of either", () => {
  const masker = new Masker();
  expect(masker.isEmpty).toBe(true);
  masker.add("{a}", "red-green");
  masker.add("{b}", "green-blue");
  masker.add("{c}", "een");
  expect(masker.isEmpty).toBe(false);
  expect(masker.hide("(red-green-blue)")).toBe("({a}{b})");
  expect(maskerOf("abab").hide("ababab")).toBe(T);
});

test("a value across pieces leaves its token in the first", () => {
  const pieces = ["", "Key: hun", "", "te", "r2, then hunter2", "end"];
  expect(maskerOf("hunter2").hideAcross(pieces)).toEqual(["", `Key: ${T}`, "", "", `, then ${T}`, "end"]);
});

test("spans are offsets in the text as given", () => {
  expect(maskerOf("a&b😀").spans("😀 &lt; a&amp;b😀!")).toEqual([{ start: 8, end: 17, token: T }]);
});

describe("a weak value", () => {
  const masker = new Masker();
  masker.addWeak(T, "admin");

  test.each([
    ["u=ann&p=admin&go=1", `u=ann&p=${T}&go=1`],
    ["POST /in p=admin", `POST /in p=${T}`],
    ["/in?next=%2Fa%3Fpw%3Dadmin", `/in?next=%2Fa%3Fpw%3D${T}`],
    ['{"role":"admin","newPassword": "admin"}', `{"role":"admin","newPassword": "${T}"}`],
    ['"{\\"pwd\\":\\"admin\\"}"', `"{\\"pwd\\":\\"${T}\\"}"`],
    ['name="p"\r\n\r\nadmin\r\n--x', `name="p"\r\n\r\n${T}\r\n--x`],
    [`Basic ${base64("ann:admin")}`, `Basic ${T}`],
  ])("is masked in %s", (text, hidden) => {
    expect(masker.hide(text)).toBe(hidden);
    expect(masker.hide(hidden)).toBe(hidden);
  });

  test.each(["Admin area", "Ask an admin.", "/admin/users", "?do=admin", "?p=administrator", 'class="admin"'])(
    "leaves %s alone",
    (text) => expect(masker.hide(text)).toBe(text),
  );
});
