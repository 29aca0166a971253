import { type Listener, listen } from "../listen";
import { createApp } from "./app";
import { type DefectId, plantedDefects } from "./defects";

export interface DemoOptions {
  /** Any free port by default. */
  port?: number;
  /** The defects that start switched on. All of them by default. */
  defects?: Iterable<DefectId>;
}

export interface Demo extends Listener {
  /** The switches: add or delete an id, and the next request obeys. */
  defects: Set<DefectId>;
}

/** Starts Fernhill, a small plant shop with planted defects, on 127.0.0.1. */
export async function startDemo(options: DemoOptions = {}): Promise<Demo> {
  const defects = new Set(options.defects ?? plantedDefects.map(({ id }) => id));
  return { ...(await listen(createApp(defects).fetch, options.port)), defects };
}
