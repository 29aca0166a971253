import { CODE } from "../in-page/survey";
import type { Rule } from "./rule";

const MARKER = /^(?:[•·▪◦‣*–-]|\d{1,2}[.)])\s+\S/;
const FEWEST_ITEMS = 3;

export const fakeList: Rule = {
  name: "fake-list",
  ofContent: true,
  title: "Text is laid out as a list and is not one",
  expected: "A list is marked as one (ul or ol), so that screen readers say how many items it has.",
  find: (page) => {
    const items = page.words.filter(({ node, parent, text }) => {
      if (
        !MARKER.test(text) ||
        parent.closest(`${CODE},li,table,h1,h2,h3,h4,h5,h6,a,button,label,summary,legend,[role=listitem]`)
      )
        return false;
      return node.previousSibling ? node.previousSibling.nodeName === "BR" : parent.matches("p,div");
    });
    // Lines between <br>s share a parent; paragraphs share a grandparent.
    const lists = Map.groupBy(items, ({ parent }) =>
      parent.querySelector(":scope > br") ? parent : parent.parentElement,
    );
    return [...lists.values()].flatMap((lines) =>
      lines[0] && lines.length >= FEWEST_ITEMS
        ? {
            element: lines[0].parent,
            note: `${lines.length} lines start with a typed bullet or number.`,
            quote: lines[0].text,
          }
        : [],
    );
  },
};
