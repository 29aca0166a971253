import { CODE } from "../in-page/survey";
import type { Rule } from "./rule";

/** Each language's commonest short words. */
const COMMON_WORDS = Object.entries({
  en: "the and of to is are you your with for this that it we our from have will be not on in a",
  de: "der die das und ist sind nicht mit für sie wir ein eine den dem zu von auf ihre werden bei im in",
  fr: "le la les et est sont des une un vous nous pour dans avec pas sur du au votre vos nos de en que",
  es: "el la los las y es son una un para con por del su sus que de en no se al nuestros",
  it: "il la gli le e è sono una un per con che di non del della nel in si ai",
  pt: "o os as e é são uma um para com não do da dos que de em no na seu sua",
  nl: "de het een en is zijn niet met voor van wij je uw op dat worden in te bij",
}).map(([language, words]) => ({ language, words: new Set(words.split(" ")) }));
const OTHER_SCRIPT =
  /[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Devanagari}]/gu;
const SHORTEST_PASSAGE = 40;

function otherLanguage(text: string, declared: string): string | undefined {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const scores = COMMON_WORDS.map(({ language, words: common }) => ({
    language,
    score: new Set(words.filter((word) => common.has(word))).size,
  }));
  const own = scores.find(({ language }) => language === declared);
  if (!own) return undefined;
  if ((text.match(OTHER_SCRIPT)?.length ?? 0) > text.length * 0.6) return "a language with another script";
  const best = scores.reduce((a, b) => (b.score > a.score ? b : a));
  const isClear = best.score >= 4 && best.score >= own.score * 3;
  return isClear ? new Intl.DisplayNames("en", { type: "language" }).of(best.language) : undefined;
}

export const wrongLanguage: Rule = {
  name: "wrong-language",
  ofContent: true,
  title: "Text is not in the language that the page declares",
  expected: "The lang attribute names the text's language, so that a screen reader pronounces it correctly.",
  find: (page) =>
    page.words.flatMap(({ parent, text }) => {
      if (text.length < SHORTEST_PASSAGE || parent.closest(CODE)) return [];
      const declared = parent.closest("[lang]")?.getAttribute("lang") ?? "";
      const found = otherLanguage(text, declared.toLowerCase().replace(/-.*/, ""));
      return found
        ? { element: parent, note: `It is marked lang="${declared}" and reads as ${found}.`, quote: text }
        : [];
    }),
};
