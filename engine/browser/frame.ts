import type { z } from "zod";
import type { Mask, Range } from "@/lib/text/mask";
import type { Unmasked } from "@/lib/text/unmasked";
import type * as inPage from "../in-page/api";
import { type Aim, ANSWERS, type Box, type Line, type Obstacle, type View, type ViewOptions } from "../in-page/shapes";
import { RunOver } from "../run/run-over";
import { within } from "../run/within";
import { DocumentGone, type IsolatedWorld } from "./chromium";

export type Question = keyof typeof ANSWERS;
export type Asked<Name extends Question> = Parameters<(typeof inPage)[Name]>;
export type Answer<Name extends Question> = z.infer<(typeof ANSWERS)[Name]>;

/** What to cover in a screenshot. `unread` are frames whose content could not be searched. */
export type Covers = { secret: Box[]; personal: Box[]; unread: Box[] };
export type CoverOptions = { findPersonal(text: string): Range[]; privateSelectors: string[]; hasSecrets: boolean };

type Surroundings = { mask: Mask; answered<Value>(call: Promise<Value>): Promise<Value>; isClosed(): boolean };

const MOST_DOCUMENTS_PER_CALL = 20;
const MOST_INNER_FRAMES = 8;
const DEEPEST_FRAME = 3;
/** A frame of another origin that hangs is left unread, and the page around it is still used. */
export const INNER_FRAME_MS = 3000;

function moved(box: Box, by: Box): Box {
  return { ...box, x: box.x + by.x, y: box.y + by.y };
}

/** A document that one isolated world can read, with the same-origin frames in it. All that it returns is masked. */
export class Frame {
  /** The frames of other origins in it, by their elements' refs, as of the last look. */
  #inner = new Map<string, Frame>();
  #refs = new Set<string>();

  constructor(
    private readonly world: Promise<IsolatedWorld>,
    private readonly around: Surroundings,
    private readonly outer?: { frame: Frame; frameRef: string; depth: number },
  ) {}

  ask<Name extends Question>(name: Name, ...values: Asked<Name>): Promise<Answer<Name>> {
    return this.call<unknown>(ANSWERS[name], name, values) as Promise<Answer<Name>>;
  }

  async call<Value>(answer: z.ZodType<Value>, ...call: Parameters<IsolatedWorld["call"]>): Promise<Value> {
    return answer.parse(this.around.mask.open(await this.#unmasked(...call)));
  }

  /** The frame that gave out a ref; undefined for this frame's own and for unknown ones. */
  holderOf(ref: string): Frame | undefined {
    for (const frame of this.#inner.values()) {
      const holder = frame.#refs.has(ref) ? frame : frame.holderOf(ref);
      if (holder) return holder;
    }
    return undefined;
  }

  /** Reads the frame, with the lines of each frame of another origin in their place. */
  async observe(options: ViewOptions): Promise<View> {
    const view = await this.ask("observe", options);
    for (const { ref } of view.lines) if (ref && this.outer) this.#refs.add(ref);
    const known = this.#inner;
    this.#inner = new Map();
    const lines: Line[] = [];
    for (const line of view.lines) {
      lines.push(line);
      if (!line.frameRef) continue;
      const inner = await within(
        INNER_FRAME_MS,
        this.#observeInner(line.frameRef, { ...options, firstRef: view.nextRef }, known),
      ).catch(() => undefined);
      if (!inner) line.states.push("not read");
      else lines.push(...merge(view, inner, line));
    }
    return { ...view, lines };
  }

  /** Where on the screen a pointer lands on a control of this frame. */
  async aim(ref: string): Promise<Aim | Obstacle> {
    const aim = await this.ask("aim", ref);
    if ("obstacle" in aim) return aim;
    let point: { x: number; y: number } = aim;
    for (let { outer } = this; outer; outer = outer.frame.outer) {
      const through = await outer.frame.ask("aimThrough", outer.frameRef, point.x, point.y);
      if ("obstacle" in through) return { ...through, control: aim.control };
      point = through;
    }
    return { ...aim, x: point.x, y: point.y };
  }

  async covers(options: CoverOptions): Promise<Covers> {
    const { findPersonal, privateSelectors, hasSecrets } = options;
    const text = (await this.#unmasked("shownText", [hasSecrets])) as Unmasked<string>;
    const ranges = this.around.mask.locate(text, findPersonal);
    const { secret, personal, frames } = await this.ask("boxesToCover", {
      ...ranges,
      privateSelectors,
      coversCanvases: hasSecrets,
    });
    const covers: Covers = { secret, personal, unread: [] };
    for (const { frameRef, box } of frames) {
      const frame = this.#inner.get(frameRef);
      const inner = frame && (await within(INNER_FRAME_MS, frame.covers(options)).catch(() => undefined));
      if (!inner) covers.unread.push(box);
      else
        for (const kind of ["secret", "personal", "unread"] as const)
          covers[kind].push(...inner[kind].map((each) => moved(each, box)));
    }
    return covers;
  }

  async #observeInner(frameRef: string, options: ViewOptions, known: Map<string, Frame>): Promise<View | undefined> {
    const depth = (this.outer?.depth ?? 0) + 1;
    if (depth > DEEPEST_FRAME || this.#inner.size >= MOST_INNER_FRAMES) return undefined;
    // Asked for at each look, since a frame that navigates can move to another process.
    const world = await (await this.world).inner(frameRef);
    const frame = new Frame(Promise.resolve(world), this.around, { frame: this, frameRef, depth });
    frame.#refs = (known.get(frameRef) ?? frame).#refs;
    const view = await frame.observe(options);
    this.#inner.set(frameRef, frame);
    return view;
  }

  async #unmasked(...call: Parameters<IsolatedWorld["call"]>): Promise<Unmasked<unknown>> {
    const world = await this.world;
    for (let documents = 1; ; documents++) {
      try {
        return await this.around.answered(world.call(...call));
      } catch (error) {
        if (!(error instanceof DocumentGone) || this.around.isClosed()) throw error;
        if (documents < MOST_DOCUMENTS_PER_CALL) continue;
        throw this.outer ? error : new RunOver("stuck", "The page reloads or redirects without end.");
      }
    }
  }
}

/** Adds what an inner frame's view says to the outer one, and gives its lines as they lie on the outer page. */
function merge(view: View, inner: View, { top, distance, box, states }: Line): Line[] {
  view.nextRef = inner.nextRef;
  view.focusRef = view.lines.some(({ frameRef }) => frameRef && frameRef === view.focusRef)
    ? (inner.focusRef ?? view.focusRef)
    : view.focusRef;
  view.messages.push(...inner.messages);
  view.privateTexts.push(...inner.privateTexts);
  return inner.lines.map((line) => ({
    ...line,
    states: [...new Set([...states, ...line.states])],
    top: line.top + top,
    distance: distance + line.distance,
    box: line.box && box && moved(line.box, box),
  }));
}
