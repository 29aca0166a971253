import { z } from "zod";
import { isCode } from "@/engine/run/own-limits";
import { named } from "@/engine/tools/obstacles";
import { foldNumbers } from "@/lib/domain/fingerprint";
import { looksDestructive, patternOf } from "../addresses";
import type { Check, Measurement, Probe } from "../check";
import { scriptErrors } from "../errors/script-error";
import { failedCalls } from "../errors/server-error";
import { applyRules } from "../flaws";
import { type Candidate, candidateSchema } from "../in-page/shapes";
import { looseError } from "../rules/loose-error";
import { changeOnInput } from "./change-on-input";
import { deadControl } from "./dead-control";
import { dialogFocus } from "./dialog-focus";
import { hoverOnly, mouseOnly } from "./mouse-only";
import { byKey, byPointer, type Trial } from "./trial";

const MOST_ON_A_PAGE = 12;
/** Of the controls that share their markup, as the rows of a list do. */
const MOST_ALIKE = 4;

function listCandidates({ spare }: Probe): Promise<Candidate[]> {
  return spare.tab.measure("candidates", z.array(candidateSchema));
}

function isWorthTrying({ kind, spot, href }: Candidate, { run, step }: Probe, tried: Candidate[]): boolean {
  const alike = tried.filter((other) => other.kind === kind && other.spot.signature === spot.signature);
  if (tried.length >= MOST_ON_A_PAGE || (spot.signature.includes(".") && alike.length >= MOST_ALIKE)) return false;
  if (looksDestructive(spot.name, spot.signature, href)) return false;
  const where = spot.shared ? "" : patternOf(step.sight.view.url);
  return run.checks.probes.isFirstTime(foldNumbers(`control ${where} ${kind} ${spot.signature} ${spot.name}`));
}

/** What a control that answered the keyboard has set off. */
async function* aftermath(trial: Trial, { spot }: Candidate, probe: Probe): AsyncIterable<Measurement> {
  if (trial.left || trial.triedToWrite) return;
  const cause = `After the ${named(spot, probe.run)} is pressed: `;
  if (!probe.spare.blocks.some(isCode)) yield* scriptErrors(trial.incidents, probe, cause);
  yield* failedCalls(trial.incidents.reports, probe, cause);
  if (trial.dialog || trial.revealed) probe.run.checks.probes.openers.push({ control: spot, on: probe.step });
  if (trial.dialog) yield* await dialogFocus(spot, probe);
  else if (trial.shown) {
    const errors = await applyRules([looseError], probe);
    yield* errors.map((error) => ({ ...error, actual: cause + error.actual }));
  }
}

async function* tryCandidate(candidate: Candidate, hasFocus: boolean, probe: Probe): AsyncIterable<Measurement> {
  const { spare } = probe;
  const { kind } = candidate;
  if (kind === "hover") return yield* await hoverOnly(candidate, hasFocus, probe);
  if (kind === "choice") return yield* hasFocus ? await changeOnInput(candidate, probe) : [];
  if (kind !== "unfocusable" && !hasFocus) return;
  const answers = (trial?: Trial): trial is Trial =>
    trial !== undefined &&
    ((kind === "custom" ? trial.shown : trial.stirred) ||
      trial.incidents.happenings.some((each) => each.kind === "exception"));

  let pressed = hasFocus ? await byKey(spare, "Enter") : undefined;
  if (kind === "custom" && !answers(pressed)) pressed = await byKey(spare, "Space");
  if (kind === "button" && !answers(pressed) && (await spare.tab.measure("fillBeside", z.boolean())))
    pressed = await byKey(spare, "Enter");
  if (answers(pressed)) return yield* aftermath(pressed, candidate, probe);

  const clicked = await byPointer(spare);
  if (clicked?.stirred) yield* mouseOnly(candidate, clicked, probe);
  else if (clicked) yield* await deadControl(candidate, probe);
}

/** Presses each control by keyboard, and clicks those that do not answer. */
export const controls: Check = {
  inSpare: {
    lanes: ["own"],
    async *measure(probe) {
      const { spare } = probe;
      // Without one of its scripts, any control may be dead through Walkon's doing.
      if (spare.blocks.some((block) => isCode(block) && block.method === "GET")) return;
      const tried: Candidate[] = [];
      for (const candidate of await listCandidates(probe)) {
        if (!isWorthTrying(candidate, probe, tried)) continue;
        tried.push(candidate);
        await spare.restore();
        const { signature, name } = candidate.spot;
        const index = (await listCandidates(probe)).findIndex(
          ({ spot }) => spot.signature === signature && spot.name === name,
        );
        if (index >= 0)
          yield* tryCandidate(candidate, await spare.tab.measure("focusCandidate", z.boolean(), [index]), probe);
      }
    },
  },
};
