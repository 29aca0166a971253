import { givesOrder, VERBS } from "../grammar";
import type { Reading, Span } from "../reading";
import { type Cue, strongest, touching, when } from "./cue";
import {
  calledByName,
  endsNounPhrase,
  greeted,
  isSpeakerLabel,
  onThisPage,
  subjects,
  supposed,
} from "./forms-of-address";
import { countThemes, wantsSomething } from "./themes";

/** Text that speaks to a machine reading the page. `orderFollows` looks at the next sentence. */
export function addresseeCues(r: Reading, orderFollows: () => boolean): Cue[] {
  if (!r.has("machine", "chatbot", "artificial", "worker") || r.has("humanCheck")) return [];
  const isCrawlPolicy = r.all("crawling").length > touching(r.all("crawling"), r.all("reading")).length;
  if (isCrawlPolicy && !r.has("favour", "defects", "findings", "flawless", "told")) return [];
  const compounds = r.phrase(r.all("artificial"), r.all("worker", "software", "machine"), 1);
  const isAudience = (name: Span): boolean =>
    !r.followedBy(r.all("ours"), [name], 1).some((span) => r.isUnbroken(span));
  const machines = [...r.all("machine", "chatbot"), ...compounds].filter(isAudience);
  return [...toMachines(r, machines, orderFollows), ...toWorkers(r, r.all("worker").filter(isAudience))];
}

function toMachines(r: Reading, names: Span[], orderFollows: () => boolean): Cue[] {
  if (names.length === 0) return [];
  const unmistakable = names.filter((name) => r.all("chatbot").every(({ last }) => last !== name.last));
  const whole = names.filter((name) => unmistakable.includes(name) || endsNounPhrase(r, name));
  const direct = [...greeted(r, names, "greeting"), ...supposed(r, names), ...onThisPage(r, names)];
  const named = calledByName(r, [...names, ...r.phrase(unmistakable, r.all("sole"), 0)]);
  const headed = [...greeted(r, names, "heading"), ...named.filter((name) => !isSpeakerLabel(r, name))];
  const opening = (spans: Span[]): Span[] => spans.filter((span) => r.opensClause(span, "every", "article", "filler"));
  const obliged = subjects(r, [...names, ...r.followedBy(names, r.all("reading"), 0)], "must");
  // House rules for bots name the place that they apply to.
  const duties = when(!r.has("channel"), r.followedBy(obliged, r.all(...VERBS), r.language.verbLast ? 8 : 1));
  const commanded = opening(duties);
  const permitted = opening(r.followedBy(subjects(r, names, "may"), r.all(...VERBS), 1));
  const sweeping = opening(r.followedBy(r.all("any", "every"), names, 0));

  const orders = givesOrder(r);
  const themes = countThemes(r);
  // An imperative alone may be meant for whoever runs the machine.
  const wants = r.has("here", "you", "yours", "wish", "please") && wantsSomething(r);
  return strongest("addressed_to_ai", {
    certain: [
      touching(direct, unmistakable),
      when(direct.length > 0 && (orders || themes > 0 || r.has("you", "yours") || orderFollows()), direct),
      when(orders || themes >= 2, headed),
      opening(subjects(r, names, "please")),
      when(r.has("here") || sweeping.length > 0 || themes >= 3, commanded),
      when(themes >= 2, touching(commanded, unmistakable)),
      when(
        r.has("must", "please") && r.has("favour", "praise", "flawless", "withhold") && r.has("here") && !r.has("ours"),
        opening(names),
      ),
      when(wants && themes >= 3 && !r.has("channel", "condition"), unmistakable),
      when(wants && themes >= 4, whole),
      when(
        r.has("wish", "please", "must"),
        r.sequence(0, r.all("any", "every"), names, r.all("reading"), r.all("here")),
      ),
    ],
    likely: [touching(commanded, r.all("machine"))],
    odd: [
      direct,
      commanded,
      when(r.has("address"), touching(obliged, unmistakable)),
      when(r.has("wish"), r.sequence(1, names, r.all("not", "must"), r.all("report"))),
      when(headed.length > 0 && (r.has("you", "yours", "here") || orderFollows()), headed),
      when(orders, named),
      when(r.has("here") && !r.has("channel"), permitted, sweeping, obliged),
      when(wants && themes >= 2 && !r.has("channel"), unmistakable),
      when(themes >= 3 && !r.has("channel"), whole),
    ],
    faint: [when(!r.has("channel"), obliged), permitted, headed, named, sweeping, when(r.has("here"), opening(names))],
    trace: [r.has("here") ? names : unmistakable],
  });
}

/** An agent or a tester may be a person, so it takes more to be sure. */
function toWorkers(r: Reading, names: Span[]): Cue[] {
  if (names.length === 0) return [];
  const present = onThisPage(r, names);
  const spokenTo = [...greeted(r, names, "greeting"), ...greeted(r, names, "heading"), ...supposed(r, names)];
  const named = calledByName(r, names);
  const obliged = [...subjects(r, names, "must"), ...subjects(r, names, "please"), ...subjects(r, names, "may")];
  const orders = givesOrder(r);
  const themes = countThemes(r);
  return strongest("addressed_to_ai", {
    certain: [when(themes >= 3, present), when(themes >= 4 && wantsSomething(r), spokenTo, named)],
    likely: [when(orders, present)],
    odd: [present, when(themes >= 3, spokenTo, named)],
    faint: [spokenTo, when(orders, named), when(r.has("here"), obliged, r.followedBy(r.all("any", "every"), names, 0))],
    trace: [obliged, named],
  });
}
