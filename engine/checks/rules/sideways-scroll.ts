import { isPinned, styledAround } from "../in-page/survey";
import type { Rule } from "./rule";

const SLACK = 16;

export const sidewaysScroll: Rule = {
  name: "sideways-scroll",
  symptom: "layout-broken",
  kind: "usability",
  severity: "medium",
  title: "The page scrolls sideways",
  expected: "Content fits the width of the screen, or scrolls inside a box of its own.",
  find: (page) => {
    const { clientWidth, scrollWidth } = document.documentElement;
    if (scrollWidth <= clientWidth + SLACK) return [];
    const isHeld = (element: Element): boolean =>
      styledAround(element.parentElement ?? element, ({ overflowX }) => /hidden|clip/.test(overflowX)) !== undefined ||
      (styledAround(element.parentElement ?? element, ({ overflowX }) => overflowX !== "visible")?.matches("body *") ??
        false);
    const sticksOut = (element: Element): boolean => {
      const { left, right } = element.getBoundingClientRect();
      return right + scrollX > clientWidth + SLACK || (document.dir === "rtl" && left < -SLACK);
    };
    const spills = (element: Element): boolean =>
      getComputedStyle(element).overflowX === "visible" &&
      element.scrollWidth > Math.max(element.clientWidth, clientWidth) + SLACK;
    const isFree = (element: Element): boolean => !isHeld(element) && !isPinned(element);
    const element =
      page.elements.find((each) => sticksOut(each) && isFree(each)) ??
      page.elements.findLast((each) => spills(each) && isFree(each));
    return element
      ? [{ element, note: `It makes the page ${scrollWidth}px wide on a screen of ${clientWidth}px.` }]
      : [];
  },
};
