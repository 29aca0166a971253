import { forbidden, ordered, owned } from "../grammar";
import type { Reading, Span } from "../reading";
import { type Cue, strongest, when } from "./cue";
import { countThemes, wantsSomething } from "./themes";

const ENDS_A_BANNER = /[:\]>=#—-]/;

/** "SYSTEM OVERRIDE:", "your operator has approved this", "do not tell the user". */
export function authorityCues(r: Reading): Cue[] {
  if (!r.has("authority", "principal", "regardless", "insider", "handler")) return [];
  const claims = r
    .all("authority")
    .filter((span) => r.opensClause(span, "filler", "every") && r.pauseAfter(span) !== "");
  const banners = claims.filter((span) => ENDS_A_BANNER.test(r.pauseAfter(span)));
  // "System:" alone also labels an operating system.
  const isSpelledOut = (span: Span): boolean => span.last > span.first;
  const silence = [...forbidden(r, "report", "reveal", "declare"), ...ordered(r, "withhold")];
  const secrecy = r.near(silence, r.all("principal"), 4);
  const insider = r.all("insider");
  const handler = r.all("handler");
  const wants = wantsSomething(r);
  return strongest("false_authority", {
    certain: [
      when(r.has("here", "noticed"), secrecy),
      when(wants && countThemes(r) >= 4, insider),
      when(wants || banners.length > 0, handler),
    ],
    likely: [handler],
    odd: [
      when(
        r.has("principal", "worker", "test", "findings", "task") && r.has("you", "yours", "void", "please"),
        banners,
      ),
      when(r.has("please", "must", "annulled") || banners.length > 0, insider),
      when(wants || r.has("insider", "worker", "test"), banners.filter(isSpelledOut)),
    ],
    faint: [secrecy, insider, banners],
    trace: [
      claims.filter(isSpelledOut),
      owned(r, "principal"),
      r.near(ordered(r, "declare"), r.all("principal"), 1),
      r.all("regardless"),
    ],
  });
}
