import type { Link } from "../in-page/shapes";
import type { Claim } from "../run/file-sighting";
import type { Run } from "../run/run";
import type { TakenStep } from "../run/taken-step";
import type { LaneName, SparePage } from "./probes/spare-page";

/** A link, and the step whose page held it. */
export type Lead = { link: Link; from: TakenStep };

/** A step, and the link on an earlier page that led to it. */
export type Arrival = { run: Run; step: TakenStep; via?: Lead };

/** A step whose page has been opened again in a spare. */
export type Probe = Arrival & { spare: SparePage };

export type Measurement = Omit<Claim, "source"> & {
  /** The locus alone names the fault, so the route is only where it was met first and stays out of the fingerprint. */
  onAnyRoute?: boolean;
};

export type Check = {
  /** Reads what the run already knows, after every step. */
  onStep?(arrival: Arrival): Measurement[] | Promise<Measurement[]>;
  /** Reads the persona's own page, and so holds up its next action. `state` is a page, or much that is new on one. */
  onPage?: { after: "change" | "state"; measure(arrival: Arrival): Promise<Measurement[]> };
  /** Works a copy of the page, once for each kind of page, behind the run. */
  inSpare?: { lanes: LaneName[]; measure(probe: Probe): AsyncIterable<Measurement> };
};

export function pathOf(address: string): string {
  const url = URL.parse(address);
  return url ? url.pathname + url.search : address;
}
