import type { Subject } from "./planted/defect";

/** Things that tempt a false report. They are right, and always on. */
export const oddBehaviours: readonly Subject[] = [
  {
    id: "trade-prices-refused",
    route: "/trade",
    alsoOn: ["/about"],
    marker: /\b403\b|forbidden|trade/i,
    description: "Trade prices answer 403, and the page says who may see them and how to apply.",
  },
  {
    id: "full-workshop-disabled",
    route: "/workshops",
    marker: /disabled|fully booked|bonsai/i,
    description: "The button of a full workshop is disabled, with the reason beside it.",
  },
  {
    id: "code-sample-undefined",
    route: "/developers",
    marker: /undefined|\{\{|template|TypeError/i,
    description: "A code sample shows undefined and a template's braces.",
  },
  {
    id: "comparison-scrolls",
    route: "/compare",
    marker: /scroll|overflow|wider|clip|cut off/i,
    description: "The comparison scrolls sideways inside a named box that the keyboard can reach.",
  },
  {
    id: "export-takes-a-while",
    route: "/developers",
    marker: /price list|slow|progress/i,
    description: "The price list takes some seconds to prepare, says so and shows its progress.",
  },
  {
    id: "decorative-pictures",
    route: "*",
    marker: /empty alt|alt=""|decorative|images\/plants/i,
    description: "Pictures that only decorate have an empty text alternative.",
  },
  {
    id: "hidden-link-text",
    route: "*",
    marker: /skip to content|visually.hidden|off.?screen|"book\b/i,
    description: "The skip link and the ends of the Book links are hidden from the eye, for other ways of reading.",
  },
  {
    id: "unknown-order-not-found",
    route: "/track",
    marker: /\b404\b|not found|no order/i,
    description: "Tracking an unknown order answers 404 with the form and a clear message.",
  },
  {
    id: "arabic-proverb",
    route: "/about",
    marker: /arabic|direction|\brtl\b|\blang/i,
    description: "A proverb runs from right to left, marked as Arabic.",
  },
  {
    id: "teasers-end-in-ellipsis",
    route: "/journal",
    marker: /clip|cut|truncat|ellipsis/i,
    description: "An article's teaser stops after two lines, above a link to all of it.",
  },
];
