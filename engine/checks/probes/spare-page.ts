import type { Sight } from "@/engine/browser/session";
import type { Tab } from "@/engine/browser/tab";
import type { Block, Incidents } from "@/engine/run/incidents";
import type { Run } from "@/engine/run/run";
import { openSpare, type Spare } from "@/engine/run/spare";
import type { Traits } from "@/lib/domain/cast";
import { withoutFragment } from "../addresses";

/** The ways in which a page is opened again, and the words with which a card says so. */
export const LANES = {
  own: { traits: { input: "pointer" }, condition: "" },
  phone: { traits: { device: "phone", zoom: 100, textSize: 100 }, condition: "On a phone, 390px wide. " },
  largeText: { traits: { device: "desktop", zoom: 100, textSize: 200 }, condition: "With text at 200%. " },
} satisfies Record<string, { traits: Partial<Traits>; condition: string }>;
export type LaneName = keyof typeof LANES;

export type Outcome = { sight: Sight; incidents: Incidents };

/** A page in a spare context, which can never write, and what the gate has kept from it since it loaded. */
export class SparePage {
  blocks: Block[] = [];
  /** Input has changed the page since it loaded. */
  isUsed = false;
  /** Input has left something in cookies or storage, or opened a tab. */
  isSpent = false;
  #url = "";

  private constructor(
    private readonly spare: Spare,
    readonly condition: string,
  ) {}

  static async open(run: Run, lane: LaneName, role?: string): Promise<SparePage> {
    const { traits, condition } = LANES[lane];
    return new SparePage(await openSpare(run, { traits, ...(role && { role }) }), condition);
  }

  get tab(): Tab {
    return this.spare.session.tab;
  }

  async load(url: string): Promise<Sight> {
    const isInPlace = url.includes("#") && withoutFragment(url) === withoutFragment(this.#url);
    // An address that differs only in its fragment would not load a new document.
    if (isInPlace) await this.tab.go(new URL("about:blank"));
    this.#url = url;
    const { sight, incidents } = await this.act(async (tab) => {
      // Left where an earlier click was, the pointer would hover over whatever loads there.
      await tab.hover({ x: -1, y: -1 });
      await tab.go(new URL(url));
    });
    this.blocks = incidents.blocks;
    this.isUsed = false;
    return sight;
  }

  /** Loads the page again if input has changed it. */
  async restore(): Promise<void> {
    if (this.isUsed) await this.load(this.#url);
  }

  close(): Promise<void> {
    return this.spare.session.close();
  }

  /** Acts, and waits for what that sets off. */
  async act(action: (tab: Tab) => Promise<void>): Promise<Outcome> {
    const { session } = this.spare;
    await session.beginAction();
    this.spare.takeIncidents();
    await action(session.tab);
    const sight = await session.look();
    return { sight, incidents: this.spare.takeIncidents() };
  }
}
