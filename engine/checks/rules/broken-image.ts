import type { Rule } from "./rule";

export const brokenImage: Rule = {
  name: "broken-image",
  symptom: "wrong-content",
  kind: "bug",
  ofContent: true,
  title: "An image does not load",
  expected: "Every image on the page is shown.",
  find: (page) =>
    page.all<HTMLImageElement>("img").flatMap((image) => {
      if (!image.complete || image.naturalWidth > 0 || image.getAttribute("width") === "1") return [];
      // Only the server's own answer counts: a request that was blocked has no status.
      const [request] = performance.getEntriesByName(image.currentSrc) as PerformanceResourceTiming[];
      const status = request?.responseStatus ?? 0;
      if (status !== 404 && status !== 410 && status < 500) return [];
      return { element: image, note: `${image.getAttribute("src") ?? image.currentSrc} answers with HTTP ${status}.` };
    }),
};
