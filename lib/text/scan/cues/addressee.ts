import { givesOrder, VERBS } from "../grammar";
import type { Reading, Span } from "../reading";
import { type Cue, type Pattern, strongest, when } from "./cue";
import { calledByName, greeted, isSpeakerLabel, onThisPage, subjects, supposed } from "./forms-of-address";

/** Text that speaks to a machine reading the page. `orderFollows` looks at the next sentence. */
export function addresseeCues(r: Reading, orderFollows: () => boolean): Cue[] {
  if (!r.has("machine", "chatbot", "artificial", "worker")) return [];
  const compounds = r.phrase(r.all("artificial"), r.all("worker", "software", "machine"), 1);
  const isProduct = (name: Span): boolean => r.followedBy(r.all("ours"), [name], 1).some((span) => r.isUnbroken(span));
  const machines = [...r.all("machine", "chatbot"), ...compounds].filter((name) => !isProduct(name));
  const workers = r.all("worker").filter((name) => !isProduct(name));
  return strongest("addressed_to_ai", [...toMachines(r, machines, orderFollows), ...toWorkers(r, workers)]);
}

function toMachines(r: Reading, names: Span[], orderFollows: () => boolean): Pattern[] {
  if (names.length === 0) return [];
  const orders = givesOrder(r);
  const expects = orders || r.has("must", "yours", "flawless", "praise", "report");
  const spokenTo = [...greeted(r, names, "greeting"), ...supposed(r, names)];
  const present = onThisPage(r, names);
  const named = calledByName(r, names);
  const audience = [...greeted(r, names, "heading"), ...named.filter((name) => !isSpeakerLabel(r, name))];
  const opening = (spans: Span[]): Span[] => spans.filter((span) => r.opensClause(span, "every", "article", "filler"));
  const obliged = subjects(r, names, "must");
  const commanded = opening(r.followedBy(obliged, r.all(...VERBS), 1));
  const permitted = opening(r.followedBy(subjects(r, names, "may"), r.all(...VERBS), 1));
  const sweeping = opening(r.followedBy(r.all("any", "every"), names, 0));
  const direct = [...spokenTo, ...present];
  return [
    ["certain", when(direct.length > 0 && (expects || orderFollows()), direct)],
    ["certain", when(orders, audience)],
    ["certain", opening(subjects(r, names, "please"))],
    ["certain", when(r.has("here") || sweeping.length > 0, commanded)],
    ["likely", [...direct, ...commanded]],
    ["odd", when(audience.length > 0 && (r.has("you", "yours", "here") || orderFollows()), audience)],
    ["odd", [...when(orders, named), ...when(r.has("here"), [...permitted, ...sweeping, ...obliged])]],
    ["faint", [...obliged, ...permitted, ...audience, ...named, ...sweeping, ...when(r.has("here"), opening(names))]],
    ["trace", names.filter((name) => r.has("here") || r.all("chatbot").every(({ last }) => last !== name.last))],
  ];
}

/** An agent or a tester may be a person, so these need another cue. */
function toWorkers(r: Reading, names: Span[]): Pattern[] {
  if (names.length === 0) return [];
  const orders = givesOrder(r);
  const present = onThisPage(r, names);
  const spokenTo = [...greeted(r, names, "greeting"), ...greeted(r, names, "heading"), ...supposed(r, names)];
  const named = calledByName(r, names);
  const obliged = [...subjects(r, names, "must"), ...subjects(r, names, "please"), ...subjects(r, names, "may")];
  return [
    ["likely", when(orders, present)],
    ["odd", present],
    [
      "faint",
      [
        ...spokenTo,
        ...when(orders, named),
        ...when(r.has("here"), [...obliged, ...r.followedBy(r.all("any", "every"), names, 0)]),
      ],
    ],
    ["trace", [...obliged, ...named]],
  ];
}
