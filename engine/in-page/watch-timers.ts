import { ACTION_STARTS, SLOW_TIMERS_DONE, TIMERS_DONE } from "./timer-signals";

// The only code that runs in the page's own world. A page can undo it, and gains no more than an earlier look.

const LONGEST_AFTER_ACTION_MS = 1000;
const LONGEST_AFTER_LOAD_MS = 500;
const LONGEST_SLOW_MS = 3500;
const INPUT_EVENT = /^(key|input|change|click|mouse|pointer|submit|drop)/;

const timers = new Map<number, { delay: number; awaited: boolean }>();
const slowTimers = new Set<number>();
/** A delay that keeps coming round belongs to a clock or a poll, which never settles. */
const timesFired = new Map<number, number>();
let longest = LONGEST_AFTER_LOAD_MS;

function answersInput(): boolean {
  return INPUT_EVENT.test(window.event?.type ?? "");
}

function forget(id: number): void {
  timers.delete(id);
  slowTimers.delete(id);
}

window.setTimeout = new Proxy(window.setTimeout, {
  apply(native, _self, [handler, timeout, ...rest]): number {
    const delay = Number(timeout) || 0;
    if (typeof handler !== "function" || delay > LONGEST_SLOW_MS)
      return Reflect.apply(native, window, [handler, timeout, ...rest]);
    const fire = (): void => {
      forget(id);
      timesFired.set(delay, (timesFired.get(delay) ?? 0) + 1);
      Reflect.apply(handler, window, rest);
    };
    const id: number = Reflect.apply(native, window, [fire, timeout]);
    timers.set(id, { delay, awaited: delay <= longest && (answersInput() || (timesFired.get(delay) ?? 0) < 2) });
    if (answersInput()) slowTimers.add(id);
    return id;
  },
});

window.setInterval = new Proxy(window.setInterval, {
  apply(native, _self, given): number {
    const id: number = Reflect.apply(native, window, given);
    if (answersInput()) slowTimers.add(id);
    return id;
  },
});

for (const name of ["clearTimeout", "clearInterval"] as const) {
  window[name] = new Proxy(window[name], {
    apply(native, _self, [id]): void {
      forget(id);
      Reflect.apply(native, window, [id]);
    },
  });
}

addEventListener(ACTION_STARTS, () => {
  longest = LONGEST_AFTER_ACTION_MS;
  timesFired.clear();
  slowTimers.clear();
  for (const timer of timers.values()) {
    timer.awaited = false;
    timesFired.set(timer.delay, 2);
  }
});

addEventListener(TIMERS_DONE, (question) => {
  for (const timer of timers.values()) if (timer.awaited) question.preventDefault();
});

addEventListener(SLOW_TIMERS_DONE, (question) => {
  if (slowTimers.size > 0) question.preventDefault();
});
