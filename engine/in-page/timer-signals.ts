/** Events are all that the page's world and Walkon's share. These two carry no data. */
export const ACTION_STARTS = "walkon-action";
/** Cancelled by the page's world while a timer that the action started has yet to fire. */
export const TIMERS_DONE = "walkon-timers";
