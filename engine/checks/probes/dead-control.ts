import { z } from "zod";
import { locusOf } from "@/engine/run/locus";
import { isCode } from "@/engine/run/own-limits";
import { named } from "@/engine/tools/obstacles";
import type { Measurement, Probe } from "../check";
import { measurementsOf } from "../flaws";
import type { Candidate } from "../in-page/shapes";
import type { Wording } from "../rules/rule";

const LATE_ANSWER_MS = 1200;
/** What these do lies outside the page, or is rightly nothing at the start or the end of a range. */
const MAY_SHOW_NOTHING =
  /copy|print|share|full ?screen|play|mute|sound|listen|upload|choose|browse|attach|file|photo|locat|notif|install|\btop\b|back|prev|next|first|last|undo|redo|refresh|reload|close|collapse|expand|fold|home|\ball\b|decrease|less|fewer|zoom|bold|italic|^\P{L}*$/iu;

const placeholderLink: Wording = {
  name: "placeholder-link",
  ofContent: true,
  title: "A link is a placeholder that leads nowhere",
  expected: "A link has a real address.",
};

/** A control that answered neither a key nor a click with anything at all. */
export async function deadControl({ kind, spot, href }: Candidate, probe: Probe): Promise<Measurement[]> {
  const { run, spare } = probe;
  if (spare.blocks.some(isCode)) return [];
  if (kind === "unfocusable" && spot.role !== "button") return [];
  if (kind !== "anchor" && MAY_SHOW_NOTHING.test(spot.name)) return [];
  if (await spare.tab.measure("stirsWithin", z.boolean(), [LATE_ANSWER_MS])) return [];
  if (kind === "placeholder")
    return measurementsOf(
      placeholderLink,
      { spot, count: 1, note: `Its address is "${href}", and no script answers a click on it.` },
      probe,
    );

  const isAnchor = kind === "anchor";
  const wording: Wording = {
    name: "dead-control",
    kind: "bug",
    ofContent: true,
    symptom: isAnchor ? "dead-link" : "not-operable",
    severity: isAnchor ? "low" : "medium",
    title: `The ${named(spot, run)} ${isAnchor ? "leads to a missing section" : "does nothing"}`,
    expected: isAnchor
      ? "The link moves to the section that it names."
      : "Pressing it does something that can be seen.",
  };
  const note = isAnchor
    ? `It points to ${href}, and nothing on the page has that id.`
    : "Neither Enter nor a click changes the page, moves the focus or sends a request.";
  return measurementsOf(wording, { spot, note, count: 1 }, probe).map((dead) => ({
    ...dead,
    locus: locusOf(spot, run),
  }));
}
