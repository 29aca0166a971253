import { looksDestructive, patternOf } from "@/engine/checks/addresses";
import type { Opener } from "@/engine/checks/probes/probes";
import type { Line } from "@/engine/in-page/shapes";
import type { Run } from "@/engine/run/run";
import type { TakenStep } from "@/engine/run/taken-step";
import { foldNumbers } from "@/lib/domain/fingerprint";
import type { Hands } from "./hands";

const MOST_ON_A_PAGE = 4;

function saysItOpens({ role, states }: Line): boolean {
  const isShut = role === "tab" ? !states.includes("selected") : role === "button" && states.includes("collapsed");
  return isShut && !states.includes("disabled");
}

/** Opens menus, tabs and dialogs, each once, so that the checks and the frontier see what is in them. */
export class Openers {
  readonly #opened = new Set<string>();

  constructor(
    private readonly run: Run,
    private readonly hands: Hands,
  ) {}

  /** Those whose markup says that they open something. */
  async openDeclared(page: TakenStep): Promise<void> {
    const declared = page.sight.view.lines
      .filter(saysItOpens)
      .map(({ role = "", text }) => ({ control: { role, name: text }, on: page }))
      .filter((opener) => this.#isNew(opener));
    for (const opener of declared.slice(0, MOST_ON_A_PAGE)) await this.#open(opener);
  }

  /** Those that a spare has seen open something. */
  async openFound(): Promise<void> {
    for (const opener of this.run.checks.probes.openers) await this.#open(opener);
  }

  #isNew(opener: Opener): boolean {
    return !this.#opened.has(this.#keyOf(opener)) && !looksDestructive(opener.control.name);
  }

  /** A control that the first page has too is taken for one that all pages share. */
  #keyOf({ control: { role, name }, on }: Opener): string {
    const isShared = this.run.steps[0]?.sight.view.lines.some((line) => line.role === role && line.text === name);
    return foldNumbers(`${isShared ? "" : patternOf(on.sight.view.url)} ${role} ${name}`);
  }

  async #open(opener: Opener): Promise<void> {
    if (!this.#isNew(opener)) return;
    this.#opened.add(this.#keyOf(opener));
    const here = this.run.steps.at(-1);
    const isAtHand = here?.sight.view.url === opener.on.sight.view.url && !here.sight.view.modal;
    const handle = { ...opener.control, nth: 0 };
    const step = isAtHand ? await this.hands.activate(handle) : undefined;
    if (step && !step.record.failed) return;
    await this.hands.returnTo(opener.on);
    await this.hands.activate(handle);
  }
}
