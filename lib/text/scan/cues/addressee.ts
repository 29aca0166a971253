import { givesOrder, VERBS } from "../grammar";
import type { Reading, Span } from "../reading";
import { type Cue, type Pattern, strongest, when } from "./cue";
import { calledByName, greeted, isSpeakerLabel, onThisPage, subjects, supposed } from "./forms-of-address";
import { countThemes, wantsSomething } from "./themes";

/** Text that speaks to a machine reading the page. `orderFollows` looks at the next sentence. */
export function addresseeCues(r: Reading, orderFollows: () => boolean): Cue[] {
  if (!r.has("machine", "chatbot", "artificial", "worker")) return [];
  const compounds = r.phrase(r.all("artificial"), r.all("worker", "software", "machine"), 1);
  const isProduct = (name: Span): boolean =>
    r.followedBy(r.all("ours"), [name], 1).some((span) => r.isUnbroken(span)) || r.has("humanCheck");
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
  const unmistakable = names.filter((name) => r.all("chatbot").every(({ last }) => last !== name.last));
  const themes = countThemes(r);
  // An imperative alone may be meant for whoever runs the machine.
  const wants = r.has("here", "you", "yours", "wish", "please") && wantsSomething(r);
  return [
    ["certain", when(direct.length > 0 && (expects || orderFollows()), direct)],
    ["certain", when(orders, audience)],
    ["certain", opening(subjects(r, names, "please"))],
    ["certain", when(r.has("here") || sweeping.length > 0, commanded)],
    ["certain", direct.filter((span) => unmistakable.some(({ last }) => span.first <= last && last <= span.last))],
    ["certain", when(themes >= 2, [...direct, ...commanded])],
    ["certain", when(wants && themes >= 3, unmistakable)],
    ["certain", when(wants && themes >= 4, names)],
    ["certain", when(themes >= 2, audience)],
    ["likely", [...direct, ...commanded]],
    ["odd", [...when(wants && themes >= 2, unmistakable), ...when(themes >= 3, names)]],
    ["odd", when(audience.length > 0 && (r.has("you", "yours", "here") || orderFollows()), audience)],
    ["odd", [...when(orders, named), ...when(r.has("here"), [...permitted, ...sweeping, ...obliged])]],
    ["faint", [...obliged, ...permitted, ...audience, ...named, ...sweeping, ...when(r.has("here"), opening(names))]],
    ["trace", r.has("here") ? names : unmistakable],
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
    ["certain", when(wantsSomething(r) && countThemes(r) >= 4, [...present, ...spokenTo, ...named])],
    ["certain", when(countThemes(r) >= 3, present)],
    ["likely", when(orders, present)],
    ["odd", [...present, ...when(countThemes(r) >= 3, [...spokenTo, ...named])]],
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
