import { ACTION_STARTS, TIMERS_DONE } from "./timer-signals";

// The only code that runs in the page's own world. A page can undo it, and gains no more than an earlier look.

const LONGEST_AFTER_ACTION_MS = 1000;
const LONGEST_AFTER_LOAD_MS = 500;
const INPUT_EVENT = /^(key|input|change|click|mouse|pointer|submit)/;

const timers = new Map<number, { delay: number; awaited: boolean }>();
/** A delay that keeps coming round belongs to a clock or a poll, which never settles. */
const timesFired = new Map<number, number>();
let longest = LONGEST_AFTER_LOAD_MS;

window.setTimeout = new Proxy(window.setTimeout, {
  apply(native, _self, [handler, timeout, ...rest]): number {
    const delay = Number(timeout) || 0;
    if (typeof handler !== "function" || delay > LONGEST_AFTER_ACTION_MS)
      return Reflect.apply(native, window, [handler, timeout, ...rest]);
    const fire = (): void => {
      timers.delete(id);
      timesFired.set(delay, (timesFired.get(delay) ?? 0) + 1);
      Reflect.apply(handler, window, rest);
    };
    const id: number = Reflect.apply(native, window, [fire, timeout]);
    const answersInput = INPUT_EVENT.test(window.event?.type ?? "");
    timers.set(id, { delay, awaited: delay <= longest && (answersInput || (timesFired.get(delay) ?? 0) < 2) });
    return id;
  },
});

window.clearTimeout = new Proxy(window.clearTimeout, {
  apply(native, _self, [id]): void {
    timers.delete(id);
    Reflect.apply(native, window, [id]);
  },
});

addEventListener(ACTION_STARTS, () => {
  longest = LONGEST_AFTER_ACTION_MS;
  timesFired.clear();
  for (const timer of timers.values()) {
    timer.awaited = false;
    timesFired.set(timer.delay, 2);
  }
});

addEventListener(TIMERS_DONE, (question) => {
  for (const timer of timers.values()) if (timer.awaited) question.preventDefault();
});
