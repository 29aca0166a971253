import type { Handle } from "@/engine/checks/in-page/shapes";
import { visitStep } from "@/engine/run/open-base-url";
import type { Run } from "@/engine/run/run";
import type { TakenStep } from "@/engine/run/taken-step";
import { callTool } from "@/engine/tools/call-tool";

const ACTIONS_PER_PAGE = 4;
const LAST_ACTION_MS = 5000;

/** How the explorer works a page: through the tools, as its persona may, and within a budget of its own. */
export class Hands {
  #actionsLeft: number;

  constructor(
    private readonly run: Run,
    private readonly onStep: (step: TakenStep) => void,
  ) {
    this.#actionsLeft = run.settings.limits.pages * ACTIONS_PER_PAGE;
  }

  canAfford(actions: number): boolean {
    return actions <= this.#actionsLeft && this.run.checks.msLeft > LAST_ACTION_MS;
  }

  /** Makes sure that the page is as `step` found it. */
  async returnTo(step: TakenStep): Promise<void> {
    if (this.run.steps.at(-1) === step || !this.canAfford(1)) return;
    this.#actionsLeft -= 1;
    await visitStep(this.run, step.sight.view.url);
  }

  /** Clicks, or for a persona without a pointer tabs to the control and presses a key. */
  activate(control: Handle): Promise<TakenStep | undefined> {
    if (this.run.settings.persona.input === "pointer") return this.use("click", control);
    return this.use("press", control, { key: /checkbox|radio|switch/.test(control.role) ? "Space" : "Enter" });
  }

  /** There is no step when the control is not in the last observation, or the tool is not this persona's to use. */
  async use(
    tool: "click" | "press" | "fill" | "select",
    { role, name, nth }: Handle,
    input: object = {},
  ): Promise<TakenStep | undefined> {
    const { run } = this;
    const ref = run.steps.at(-1)?.sight.view.lines.filter((line) => line.role === role && line.text === name)[nth]?.ref;
    if (!ref || !this.canAfford(1) || run.settings.persona.deniedTools.includes(tool)) return undefined;
    this.#actionsLeft -= 1;
    const result = await callTool(run, tool, { ref, ...input });
    if (result.kind !== "step") return undefined;
    await run.reader.caughtUp();
    this.onStep(result.step);
    return result.step;
  }
}
