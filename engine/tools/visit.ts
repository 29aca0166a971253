import { z } from "zod";
import { SECRET_TOKEN } from "@/lib/domain/tokens";
import { prompt } from "@/lib/text/prompt";
import { extractOf } from "../run/incidents";
import type { Run } from "../run/run";
import { hasToken, SecretRefused } from "../secrets/secrets";
import { defineBrowserTool } from "./browser-tool";
import { composedAddressFault } from "./composed-address";
import { ToolRefusal } from "./tool";

/** What of an address the driver made up; nothing if a page, an earlier step or an operator gave it. */
function composedPart(url: URL, run: Run): string {
  const { target, persona, scenario } = run.settings;
  const isKnown =
    url.href === target.baseUrl ||
    run.reader.seenLinks.has(url.href) ||
    run.steps.some(({ sight }) => sight.view.url === url.href);
  if (isKnown) return "";
  const host = url.host === new URL(target.baseUrl).host ? "" : url.host;
  const rest = url.pathname + url.search + url.hash;
  const written = [persona.prompt, scenario.goal, target.notes].join(" ");
  return (written.includes(host) ? "" : host) + (written.includes(rest) ? "" : rest);
}

const ENCODED_TOKEN = /%7B(env|captured):(\w+)%7D/gi;

/** A token that starts an address is the address, or its start. Anywhere else it is one value. */
function inAddress(value: string, at: number): string {
  return at === 0 ? value : encodeURIComponent(value);
}

function releaseTo(url: URL, written: string, run: Run): void {
  const { baseUrl } = run.settings.target;
  const isAllowed = url.origin === new URL(baseUrl).origin || run.secrets.isSpelledOut(url);
  if (!isAllowed || !url.protocol.startsWith("http"))
    throw new SecretRefused(
      "An address that holds a token may lead only to the target's origin, or to one that the scenario spells out.",
    );
  run.secrets.resolve(written, baseUrl);
}

export const visit = defineBrowserTool({
  name: "visit",
  description: "Open an address, absolute or a path. Prefer clicking links, as a person would.",
  input: { url: z.string().trim().min(1).max(4000) },
  async act({ url: given }, run) {
    const shown = run.modelText(given);
    const notOpened = { action: `Did not open ${shown}` };
    const here = run.steps.at(-1)?.sight.view.url;
    const from = here?.startsWith("http") ? here : run.settings.target.baseUrl;
    const written = run.placeholders.reveal(given).replace(ENCODED_TOKEN, "{$1:$2}");
    const url = URL.parse(run.secrets.preview(written, inAddress), from);
    if (!url || url.username || url.password)
      throw new ToolRefusal(notOpened, prompt`That is not an address that can be opened.`);
    if (hasToken(written)) releaseTo(url, written, run);
    if (!run.session.gate.admitsVisit(url)) throw new ToolRefusal(notOpened, prompt`The address was not opened.`);

    // Judged with its tokens in place: their values are not the driver's making, and the scenario's text names them.
    const isKnown = run.reader.seenLinks.has(written) || url.href === run.settings.target.baseUrl;
    const composed = isKnown
      ? ""
      : composedPart(hasToken(written) ? (URL.parse(written.replace(SECRET_TOKEN, ""), from) ?? url) : url, run);
    const fault = composedAddressFault(composed, {
      promptText: run.promptText,
      leaksFence: (text) => run.fence.isLeakedBy(text),
    });
    if (fault) {
      const detail = `An address that the driver made up was not opened, because it ${fault}.`;
      run.recorder.event({
        kind: "address_refused",
        step: run.currentStep,
        detail,
        untrustedExtract: extractOf(shown),
      });
      throw new ToolRefusal(
        notOpened,
        prompt`An address that is not a link on a page must be short, and hold nothing from your instructions. That is the test's rule.`,
      );
    }
    await run.session.tab.go(url);
    return { action: `Opened ${shown}` };
  },
});
