import { RULES } from "../rules/rules";
import type { Flaw } from "./shapes";
import { flawsOf } from "./spots";
import { Survey } from "./survey";

export function applyRules(names: string[]): Flaw[] {
  const page = new Survey();
  return RULES.filter(({ name }) => names.includes(name)).flatMap((rule) => {
    try {
      return flawsOf(rule.name, rule.find(page));
    } catch {
      // Markup that trips one rule must not silence the others.
      return [];
    }
  });
}
