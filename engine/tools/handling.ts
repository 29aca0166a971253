import { z } from "zod";
import { prompt } from "@/lib/text/prompt";
import type { Aim, Control } from "../in-page/shapes";
import type { Run } from "../run/run";
import { unobstructed } from "./obstacles";
import { ToolRefusal } from "./tool";

// How a persona gets to a control: with a pointer, or with the Tab key alone.

const MOST_TABS = 300;

export const refSchema = z
  .string()
  .trim()
  .regex(/^@?e\d{1,9}$/, "Give a ref such as e12.")
  .transform((ref) => ref.replace("@", ""));

export const refOrTextSchema = z
  .string()
  .trim()
  .min(1)
  .max(300)
  .describe("A ref, or the exact text of something that has none");

export const dialogInput = {
  confirm: z.boolean().optional().describe("Accept a confirm dialog that this raises"),
  answer: z.string().max(1000).optional().describe("Accept a prompt dialog with this text"),
};

export function expectDialog(run: Run, { confirm, answer }: { confirm?: boolean; answer?: string }): void {
  if (confirm || answer !== undefined) run.session.dialogAnswer = { text: answer && run.placeholders.reveal(answer) };
}

export function hasPointer(run: Run): boolean {
  return run.settings.persona.input === "pointer";
}

export async function refFor(run: Run, refOrText: string, among?: string): Promise<string> {
  const given = refSchema.safeParse(refOrText);
  if (given.success) return given.data;
  const { session } = run;
  const found = await session.tab.ask("refForText", run.placeholders.reveal(refOrText), session.nextRef, among ?? "*");
  const { ref, nextRef } = unobstructed(found, run);
  session.nextRef = nextRef;
  return ref;
}

export async function aimAt(run: Run, ref: string): Promise<Aim> {
  return unobstructed(await (await run.session.tab.frameOf(ref)).aim(ref), run);
}

/** A real click that lands on the control or on nothing. */
export async function clickOn(run: Run, ref: string): Promise<Control> {
  const { tab } = run.session;
  const frame = await tab.frameOf(ref);
  for (let tries = 1; ; tries++) {
    const { control, x, y } = await aimAt(run, ref);
    await frame.ask("guardClick", ref);
    await tab.click(x, y);
    // A frame or a tab that the click took away was not missed.
    if (!(await frame.ask("clickMissed").catch(() => false))) return control;
    if (tries === 2) return unobstructed<Control>({ obstacle: "moved", control }, run);
  }
}

/** Presses Tab until the control has the focus, as a person with no pointer must. */
export async function tabTo(run: Run, ref: string): Promise<{ control: Control; presses: number }> {
  const { tab } = run.session;
  const frame = await tab.frameOf(ref);
  let key: string | undefined;
  for (let presses = 0; ; presses++) {
    const { control, kind } = unobstructed(await frame.ask("tabProgress", ref, presses === 0), run);
    if (kind === "reached") return { control, presses };
    if (presses === MOST_TABS)
      throw new ToolRefusal(
        { action: `Not done: the control is over ${MOST_TABS} presses of Tab away`, control },
        prompt`Get nearer first, by a skip link or by pressing Tab.`,
      );
    key ??= kind === "behind" ? "Shift+Tab" : "Tab";
    await tab.press(key);
  }
}

/** Clicks a control, or tabs to it and presses Enter or Space. */
export async function activate(run: Run, ref: string): Promise<Control> {
  if (hasPointer(run)) return clickOn(run, ref);
  const { control } = await tabTo(run, ref);
  await run.session.tab.press(control.role === "link" ? "Enter" : "Space");
  return control;
}
