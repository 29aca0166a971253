import { changeCount, isBusy, noteWhatIsBusy } from "./changes";
import { ACTION_STARTS, SLOW_TIMERS_DONE, TIMERS_DONE } from "./timer-signals";

const LONGEST_TIMER_WAIT_MS = 2500;
const LONGEST_SLOW_WAIT_MS = 4000;
const LONGEST_MOTION_WAIT_MS = 600;
/** A hover's change of colour alters nothing that an observation says. */
const COSMETIC = /color|shadow|outline|border|fill|stroke|background|decoration|filter/i;

let earlierAnimations = new WeakSet<Animation>();
let changesBefore = 0;
let slowWaitLeft = LONGEST_SLOW_WAIT_MS;

/** This frame's window and those of the same-origin frames in it, each of which has its own timers. */
function windows(from: Window = window): Window[] {
  const frames = [...from.document.querySelectorAll("iframe")].flatMap(
    (frame) => frame.contentDocument?.defaultView ?? [],
  );
  return [from, ...frames.slice(0, 10).flatMap((frame) => windows(frame))];
}

function isPending(question: string): boolean {
  return windows().some((each) => !each.dispatchEvent(new Event(question, { cancelable: true })));
}

/** Marks the start of an action, so that `quiet` waits for what it sets off and for nothing older. */
export function arm(): undefined {
  earlierAnimations = new WeakSet(document.getAnimations());
  changesBefore = changeCount();
  slowWaitLeft = LONGEST_SLOW_WAIT_MS;
  noteWhatIsBusy();
  for (const each of windows()) each.dispatchEvent(new Event(ACTION_STARTS));
}

export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve());
    // A tab in the background draws no frames.
    setTimeout(resolve, 50);
  });
}

function isMoving(): boolean {
  return document.getAnimations().some((animation) => {
    const isCosmetic = "transitionProperty" in animation && COSMETIC.test(String(animation.transitionProperty));
    const ends = Number(animation.effect?.getComputedTiming().endTime) <= LONGEST_MOTION_WAIT_MS;
    return animation.playState === "running" && ends && !isCosmetic && !earlierAnimations.has(animation);
  });
}

/** A slow update is worth waiting for when the page says that it is busy, or has shown nothing yet and has a timer set. */
function expectsSlowUpdate(): boolean {
  return slowWaitLeft > 0 && (isBusy() || (changeCount() === changesBefore && isPending(SLOW_TIMERS_DONE)));
}

/** Waits for the action's timers and transitions, and then for one frame in which nothing changes. */
export async function quiet(): Promise<undefined> {
  const started = performance.now();
  let lastReason = started;
  for (;;) {
    const before = { changes: changeCount(), scrollY, time: performance.now() };
    await nextFrame();
    const now = performance.now();
    if (now - started < LONGEST_TIMER_WAIT_MS && isPending(TIMERS_DONE)) {
      lastReason = now;
    } else if (expectsSlowUpdate()) {
      slowWaitLeft -= now - before.time;
      lastReason = now;
    } else if (
      now - lastReason > LONGEST_MOTION_WAIT_MS ||
      !(changeCount() !== before.changes || scrollY !== before.scrollY || isMoving())
    ) {
      return;
    }
  }
}
