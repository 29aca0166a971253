import type { Link } from "../in-page/shapes";
import type { Claim } from "../run/file-sighting";
import type { Run } from "../run/run";
import type { TakenStep } from "../run/taken-step";

/** A step, and the link on an earlier page that led to it. */
export type Arrival = { run: Run; step: TakenStep; via?: { link: Link; from: TakenStep } };

/** `sameAs` names the fault, so that meeting it on another page adds a step and not a second sighting. */
export type Measurement = Omit<Claim, "source"> & { sameAs: string };

export type Check = (arrival: Arrival) => Promise<Measurement[]>;

export function pathOf(address: string): string {
  const url = URL.parse(address);
  return url ? url.pathname + url.search : address;
}
