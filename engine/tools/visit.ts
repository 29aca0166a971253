import { z } from "zod";
import { prompt } from "@/lib/text/prompt";
import { extractOf } from "../run/incidents";
import type { Run } from "../run/run";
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

export const visit = defineBrowserTool({
  name: "visit",
  description: "Open an address, absolute or a path. Prefer clicking links, as a person would.",
  input: { url: z.string().trim().min(1).max(4000) },
  async act({ url: given }, run) {
    const { target } = run.settings;
    const shown = run.modelText(given);
    const notOpened = { action: `Did not open ${shown}` };
    const here = run.steps.at(-1)?.sight.view.url;
    const url = URL.parse(run.placeholders.reveal(given), here?.startsWith("http") ? here : target.baseUrl);
    if (!url || url.username || url.password)
      throw new ToolRefusal(notOpened, prompt`That is not an address that can be opened.`);
    if (!run.session.gate.admitsVisit(url)) throw new ToolRefusal(notOpened, prompt`The address was not opened.`);

    const fault = composedAddressFault(composedPart(url, run), {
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
