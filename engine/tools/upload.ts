import { basename } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { z } from "zod";
import { prompt } from "@/lib/text/prompt";
import { quoted } from "../run/observation";
import { hasToken, SecretRefused } from "../secrets/secrets";
import { listTargetFiles, readTargetFile } from "../secrets/target-files";
import { defineBrowserTool } from "./browser-tool";
import { entryFor } from "./entering";
import { activate, refSchema } from "./handling";
import { named, unobstructed } from "./obstacles";
import { SAMPLES } from "./samples";
import { ToolRefusal } from "./tool";

export const upload = defineBrowserTool({
  name: "upload",
  description: `Work a control that opens a file chooser, and choose a file: one that your goal names, or ${[...SAMPLES.keys()].join(", ")}.`,
  input: { ref: refSchema, file: z.string().min(1).max(300) },
  async act({ ref, file }, run) {
    const { tab } = run.session;
    const fixtures = { machine: run.machine, kind: "fixtures", slug: run.settings.target.slug } as const;
    const { value: name } = await entryFor(run, ref, file);
    const buffer = (await readTargetFile(fixtures, name)) ?? (await SAMPLES.get(name)?.());
    if (!buffer && hasToken(file))
      throw new SecretRefused("A token in a file name must resolve to one of the target's fixtures.");
    if (!buffer) {
      const known = run.mask.text([...(await listTargetFiles(fixtures)), ...SAMPLES.keys()].join(", "));
      throw new ToolRefusal(
        { action: `Not done: there is no such file. There are ${known}` },
        prompt`Choose one of the files listed.`,
      );
    }
    const control = await activate(run, ref);

    const mimeType = getMimeType(name) ?? "application/octet-stream";
    // The chooser may belong to another frame than the control does.
    const wasChosen = await tab.chooseFile(
      { name: basename(name), mimeType, buffer },
      (address) => void run.secrets.resolve(file, address),
    );
    if (!wasChosen) unobstructed({ obstacle: "no-file-chooser", control }, run);
    return { action: `Uploaded ${quoted(run.modelText(file), run.cut)} through ${named(control, run)}`, control };
  },
});
