import type { FindingKind, Severity, Symptom } from "@/lib/domain/finding";
import type { Fault } from "../in-page/spots";
import type { Survey } from "../in-page/survey";

/** What a card says of a rule. Left to the defaults, it is a heuristic: low severity, and the symptom `a11y:<name>`. */
export type Wording = {
  name: string;
  title: string;
  expected: string;
  symptom?: Symptom;
  kind?: FindingKind;
  severity?: Severity;
  /** The fault lies in one page's content, so the same markup on another route is another fault. */
  ofContent?: boolean;
  /** What a block must not have taken from the page, if the rule is to be believed. */
  needs?: ("code" | "style")[];
};

/** The worker reads a rule's wording, and the page runs its `find`. */
export type Rule<Input = Survey> = Wording & { find(input: Input): Fault[] };
