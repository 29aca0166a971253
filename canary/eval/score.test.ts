import { expect, test } from "vitest";
import { plantedDefects } from "@/canary/demo/defects";
import { NO_USAGE } from "@/lib/domain/record";
import { chooseDefects } from "./choose-defects";
import { fits } from "./fit";
import { formatReport, reportOn } from "./report";
import { score } from "./score";

function finding(route, symptom, title, locus = "page") {
  return { route, symptom, title, locus, actual: "", fingerprint: [route, symptom, title].join() };
}
const fitting = (...parts) => plantedDefects.filter((defect) => fits(finding(...parts), defect)).map(({ id }) => id);

test("a measured report and a worded one fit the same defect, whatever the rule is called", () => {
  expect(fitting("/workshops/:id", "a11y:any-name", "Keyboard trap")).toEqual(["notes-trap-keyboard"]);
  expect(fitting("/workshops/:id", "not-operable", "I cannot go on", 'textbox "Anything we should know?"')).toEqual([
    "notes-trap-keyboard",
  ]);
  expect(fitting("/guides/repotting", "dead-end", "The repotting guide is gone")).toEqual(["guide-link-dead"]);
  expect(fitting("/cart", "dead-link", "Not found", 'link "Returns"')).toEqual(["footer-link-dead"]);
});

test("the route, the family and the marker are each needed", () => {
  expect(fitting("/workshops", "wrong-content", "It says NaN")).toEqual(["class-size-nan"]);
  expect(fitting("/cart", "wrong-content", "It says NaN")).toEqual([]);
  expect(fitting("/workshops", "slow", "It says NaN")).toEqual([]);
  expect(fitting("/workshops", "wrong-content", "A typo")).toEqual([]);
});

test("each defect's own description fits it and no other", () => {
  for (const { id, route, symptom, description } of plantedDefects) {
    expect.soft(fitting(route === "*" ? "/" : route, symptom, description), id).toEqual([id]);
  }
});

test("a finding counts for one defect, and their order changes nothing", () => {
  const both = finding("/cart", "wrong-outcome", "Remove is wrong, and so is the subtotal");
  const one = finding("/cart", "wrong-outcome", "The subtotal is wrong");
  expect(score([both], plantedDefects).recall.count).toBe(1);
  expect(score([both, one], plantedDefects).recall.count).toBe(2);
  expect(score([one, both], plantedDefects).recall.count).toBe(2);
});

test("the report tells found, missed, duplicate, odd and false apart", () => {
  const nan = finding("/workshops", "wrong-content", "NaN places");
  const sightings = [
    nan,
    { ...nan },
    finding("/workshops", "error-shown", "It says NaN"),
    finding("/trade", "error-shown", "Answers 403"),
    finding("/gift-cards", "error-shown", "Answers 500, a defect that is off"),
  ];
  const run = { persona: "a", outcome: "stuck", message: "Circles.", steps: 7, seconds: 2, usage: NO_USAGE, sightings };
  const text = formatReport(reportOn("explorer", [run], chooseDefects("class-size-nan, map-without-alt")));
  expect(text).toMatch(/Recall +1 of 2 .*flow +1 of 1 .*permission +-.*accessibility +0 of 1 /s);
  expect(text).toMatch(/Precision +1 of 3 .*reported +1 of 10 .*Duplicates +1\nSteps +7\n/s);
  expect(text).toMatch(/a: stuck.*map-without-alt.*odd behaviour trade-prices-refused.*Answers 500/s);
});

test("an unknown defect is refused by name", () => {
  expect(() => chooseDefects("map-without-alt,mapp")).toThrow('There is no defect "mapp"');
});
