import { expect, test } from "vitest";
import { Incidents } from "./incidents";
import { ownLimitBehind } from "./own-limits";

function clickThatLost(url: string, exception?: string) {
  const incidents = new Incidents();
  incidents.addReport({
    url,
    method: "POST",
    purpose: "code",
    fate: "blocked",
    refusal: { kind: "off_origin_blocked", detail: "" },
  });
  const problems = exception ? [{ kind: "exception", text: exception }] : [];
  return [
    { incidents, pageBlocks: incidents.blocks, isNewPage: false, record: { n: 2, tool: "click", problems } },
  ] as never;
}

test("a blocked analytics host excuses nothing but an error about its own absence", () => {
  const analytics = "https://www.google-analytics.com/collect";
  expect(ownLimitBehind("no-feedback", clickThatLost("https://api.example.net/save"))).toMatch(/blocked/);
  expect(ownLimitBehind("no-feedback", clickThatLost(analytics))).toBeUndefined();
  expect(ownLimitBehind("error-shown", clickThatLost(analytics, "RangeError: Invalid time value"))).toBeUndefined();
  expect(ownLimitBehind("error-shown", clickThatLost(analytics, "ReferenceError: gtag is not defined"))).toMatch(
    /blocked/,
  );
});
