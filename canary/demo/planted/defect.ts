import type { Symptom } from "@/lib/domain/finding";

/** Something in the demo that a finding can be about. */
export interface Subject {
  id: string;
  /** The page on which it shows, with ids folded, or `*` for every page. */
  route: string;
  /** Other pages to which a fair report could tie it, such as the one that a link leads to. */
  alsoOn?: readonly string[];
  /** Words that tell it from its neighbours on the page. Any report of it is expected to hold one. */
  marker: RegExp;
  description: string;
}

export interface Defect extends Subject {
  symptom: Symptom;
  /** Whether a check can measure it, or someone has to see that it is wrong. */
  foundBy: "measuring" | "judgement";
  /** What a visitor needs to meet it. Without any, a signed-out, read-only visit on a desktop does. */
  needs?: readonly ("writes" | "sign-in" | "phone" | "large-text")[];
}
