import { ACTION_STARTS, TIMERS_DONE } from "./timer-signals";

const LONGEST_TIMER_WAIT_MS = 2500;
const LONGEST_MOTION_WAIT_MS = 600;
/** A hover's change of colour alters nothing that an observation says. */
const COSMETIC = /color|shadow|outline|border|fill|stroke|background|decoration|filter/i;

let earlierAnimations = new WeakSet<Animation>();

/** Marks the start of an action, so that `quiet` waits for what it sets off and for nothing older. */
export function arm(): undefined {
  earlierAnimations = new WeakSet(document.getAnimations());
  dispatchEvent(new Event(ACTION_STARTS));
}

function nextFrame(): Promise<void> {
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

/** Waits for the action's short timers and transitions, and then for one frame in which nothing changes. */
export async function quiet(): Promise<undefined> {
  const started = performance.now();
  let lastTimer = started;
  let changed = false;
  const observer = new MutationObserver(() => {
    changed = true;
  });
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  for (;;) {
    changed = false;
    const scrolledTo = scrollY;
    await nextFrame();
    const now = performance.now();
    const timersPending = !dispatchEvent(new Event(TIMERS_DONE, { cancelable: true }));
    if (timersPending && now - started < LONGEST_TIMER_WAIT_MS) lastTimer = now;
    else if (!(changed || scrollY !== scrolledTo || isMoving()) || now - lastTimer > LONGEST_MOTION_WAIT_MS) break;
  }
  observer.disconnect();
}
