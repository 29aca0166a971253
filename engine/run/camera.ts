import type { Covers } from "../browser/frame";
import type { Tab } from "../browser/tab";
import type { Box } from "../in-page/shapes";
import { covered } from "./pictures";
import type { Run } from "./run";
import { within } from "./within";

/** A page that is between two documents may never paint. */
const SCREENSHOT_TIMEOUT_MS = 10_000;

/** The record's has secrets covered, and the model's personal data too. */
export type Photograph = { forRecord: Buffer; forModel?: Buffer };

/** What moved during the shot could be anywhere between where it was and where it is. */
function spanning(before: Box[], after: Box[]): Box[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return before;
  const boxes = [...before, ...after];
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  return [
    {
      x,
      y,
      width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
      height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
    },
  ];
}

/** The one way in which a screenshot is taken. Without one that could be covered, there is none. */
export async function photograph(run: Run, tab: Tab, isForModel: boolean): Promise<Photograph | undefined> {
  const { secrets, personalData } = run.settings.target;
  const hidesPersonal = isForModel && personalData.hide;
  const search = async (): Promise<Covers> => {
    if (run.mask.isEmpty && !hidesPersonal) return { secret: [], personal: [], unread: [] };
    return tab.top.covers({
      findPersonal: (text) => (hidesPersonal ? run.placeholders.ranges(text) : []),
      privateSelectors: hidesPersonal ? personalData.selectors : [],
      hasSecrets: secrets.length > 0,
    });
  };
  const take = async (): Promise<Photograph> => {
    const before = await search();
    const plain = await tab.screenshot();
    const after = await search();
    const boxes = (kind: keyof Covers): Box[] => spanning(before[kind], after[kind]);
    const secret = [
      ...boxes("secret"),
      ...(run.secrets.released.isEmpty && secrets.length === 0 ? [] : boxes("unread")),
    ];
    const personal = hidesPersonal ? [...boxes("personal"), ...boxes("unread")] : [];
    const forRecord = await covered(plain, secret);
    return { forRecord, forModel: isForModel ? await covered(forRecord, personal) : undefined };
  };
  return within(SCREENSHOT_TIMEOUT_MS, take()).catch(() => undefined);
}
