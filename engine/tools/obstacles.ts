import { type PromptText, prompt } from "@/lib/text/prompt";
import type { Control, Obstacle } from "../in-page/shapes";
import { quoted } from "../run/observation";
import type { Run } from "../run/run";
import { ToolRefusal } from "./tool";

/** For each obstacle: how the step's line ends, what the driver is told, and whether it is the page's doing. */
const OBSTACLES: Record<Obstacle["obstacle"], [string, PromptText, "page"?]> = {
  gone: ["is not on the page", prompt`That ref names nothing on the page now. Use one from this observation.`],
  changed: [
    "has changed since it was observed",
    prompt`The page changed meanwhile, so nothing was done. Check this observation before you try again.`,
  ],
  moved: [
    "kept moving from under the pointer",
    prompt`The click would have landed on something else, so nothing was done.`,
    "page",
  ],
  "no-tab-stop": [
    "is never reached by the Tab key",
    prompt`The focus came round without reaching that control.`,
    "page",
  ],
  "in-a-group": ["is in the group that has the focus", prompt`Move to it with the arrow keys.`],
  "no-such-text": [
    "is not on the page",
    prompt`Nothing shows exactly that text. Give a ref, or the whole text of one element.`,
  ],
  "ambiguous-text": [
    "is one of several with that text",
    prompt`Several elements show that text. Give a ref, or a text that only one has.`,
  ],
  "no-file-chooser": ["opened no file chooser", prompt`No file was chosen.`],
  hidden: ["cannot be seen or reached", prompt`A pointer cannot reach that control, so nothing was done.`, "page"],
  disabled: ["is disabled", prompt`That control is disabled, so nothing was done.`, "page"],
  covered: ["is covered by", prompt`Something covers that control, so nothing was done.`, "page"],
  "read-only": ["is read-only", prompt`That field is read-only, so nothing was typed.`, "page"],
  "not-a-field": ["does not take text", prompt`That control does not take text. Try click or select.`],
  "not-a-select": [
    "is not a native select",
    prompt`That is not a native select. Open it, and move to the option with the arrow keys.`,
  ],
  "no-such-option": ["has no such option. It has", prompt`Choose one of the options listed.`],
  "bad-value": [
    "does not take that value. Its type is",
    prompt`Give the value in the field's own format, such as 2027-01-31, 14:30 or #336699.`,
  ],
  "not-a-web-link": [
    "opens another program, for",
    prompt`Links that open another program are not followed. That is the test's rule, not a fault of the app.`,
  ],
};

export function named({ role, name }: Control, run: Run): string {
  return `${role} ${quoted(name, run.cut, 100)}`;
}

/** The page's answer when nothing is in the way; otherwise the tool refuses. */
export function unobstructed<Answer extends object = never>(
  answer: Answer | Obstacle,
  run: Run,
): Exclude<Answer, Obstacle> {
  if (!("obstacle" in answer)) return answer as Exclude<Answer, Obstacle>;
  const { obstacle, control, about } = answer;
  const [ending, advice, cause] = OBSTACLES[obstacle];
  const action = `Not done: ${control ? named(control, run) : "the control"} ${ending}${about ? ` ${quoted(about, run.cut, 300)}` : ""}`;
  throw new ToolRefusal({ action, control }, advice, cause !== "page");
}
