import { CODE } from "../in-page/survey";
import type { Rule } from "./rule";

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/gu;
const SHORTEST_PASSAGE = 20;

export const wrongDirection: Rule = {
  name: "wrong-direction",
  ofContent: true,
  needs: ["style"],
  title: "Right-to-left text is laid out left to right",
  expected: 'Arabic and Hebrew passages have dir="rtl", so that their alignment and punctuation are right.',
  find: (page) =>
    page.words.flatMap(({ parent, text }) => {
      if (text.length < SHORTEST_PASSAGE || (text.match(RIGHT_TO_LEFT)?.length ?? 0) < text.length * 0.6) return [];
      const { direction, unicodeBidi } = getComputedStyle(parent);
      if (direction === "rtl" || unicodeBidi === "plaintext" || parent.closest(CODE)) return [];
      return { element: parent, note: "Its direction is ltr.", quote: text };
    }),
};
