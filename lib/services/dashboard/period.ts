import { millisecondsInDay } from "date-fns/constants";

export type Period = { since: Date; dates: string[] };

/** Whole days in UTC, ending with today, so that every reader and machine draws the same chart. */
export function lastDays(count: number): Period {
  const first = new Date().setUTCHours(0, 0, 0, 0) - (count - 1) * millisecondsInDay;
  const dateOf = (day: number): string => new Date(first + day * millisecondsInDay).toISOString().slice(0, 10);
  return { since: new Date(first), dates: Array.from({ length: count }, (_, day) => dateOf(day)) };
}

/** A UUIDv7 starts with its time, so the primary key serves as an index of age. Postgres needs no hyphens. */
export function lowestIdAt(time: Date): string {
  return time.getTime().toString(16).padStart(12, "0").padEnd(32, "0");
}
