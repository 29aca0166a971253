import { expect, test } from "vitest";
import { isCommonWord } from "./weak";

test("words and numbers that pages hold anyway are common", () => {
  const words = "admin Admin password test demo secret guest welcome editor login username 1234 123456 2024 1000";
  expect(words.split(" ").filter((word) => !isCommonWord(word))).toEqual([]);
});

test("a bad password that pages do not hold is not", () => {
  expect("hunter2 Passw0rd! admin123 qwerty letmein swordfish 4821 739105".split(" ").filter(isCommonWord)).toEqual([]);
});
