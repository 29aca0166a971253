/** Events are all that the page's world and Walkon's share. These carry no data. */
export const ACTION_STARTS = "walkon-action";
/** Cancelled by the page's world while a short timer that the action started has yet to fire. */
export const TIMERS_DONE = "walkon-timers";
/** The same for the longer timers and the intervals that an input event started. */
export const SLOW_TIMERS_DONE = "walkon-slow-timers";
