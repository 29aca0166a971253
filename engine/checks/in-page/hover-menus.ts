import { isVisible } from "./survey";

export type HoverMenu = { host: HTMLElement; menu: Element };

/** `host:hover menu`, where the menu is inside the host or beside it. */
const HOVER_SELECTOR = /^([^(]+?):hover[^\s>+~]*\s*[\s>+~].+$/;

function styleRules(holder: CSSStyleSheet | CSSMediaRule | CSSLayerBlockRule): CSSStyleRule[] {
  try {
    return [...holder.cssRules].flatMap((rule) => {
      if (rule instanceof CSSStyleRule) return rule;
      const applies =
        rule instanceof CSSLayerBlockRule || (rule instanceof CSSMediaRule && matchMedia(rule.conditionText).matches);
      return applies ? styleRules(rule) : [];
    });
  } catch {
    // The rules of another origin's sheet cannot be read.
    return [];
  }
}

/** Hidden controls that a style sheet shows on hover, and that the page offers nowhere else. */
export function hoverMenus(): HoverMenu[] {
  const offered = new Set([...document.links].filter(isVisible).map(({ href }) => href));
  const isOnlyWay = (menu: Element): boolean =>
    !menu.checkVisibility({ visibilityProperty: true }) &&
    [...menu.querySelectorAll<HTMLAnchorElement>("a[href],button")].some(({ href }) => !offered.has(href));
  return [...document.styleSheets]
    .flatMap(styleRules)
    .filter(({ style }) => (style.display && style.display !== "none") || style.visibility === "visible")
    .flatMap(({ selectorText }) => (selectorText.includes("(") ? [] : selectorText.split(",")))
    .flatMap((selector) => {
      const hostSelector = HOVER_SELECTOR.exec(selector.trim())?.[1];
      if (!hostSelector || /[\s>+~]$/.test(hostSelector)) return [];
      return [...document.querySelectorAll(selector.replaceAll(":hover", ""))].filter(isOnlyWay).flatMap((menu) => {
        const beside = menu.previousElementSibling;
        const host = beside?.matches(hostSelector) ? beside : menu.parentElement?.closest(hostSelector);
        return host && isVisible(host) ? { host: host as HTMLElement, menu } : [];
      });
    });
}
