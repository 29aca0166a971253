import type { Step } from "@/lib/domain/record";
import type { PromptText } from "@/lib/text/prompt";
import type { Sight } from "../browser/session";
import type { Control, Link } from "../in-page/shapes";
import type { Block, Incidents } from "./incidents";

/** A step with all that the harness knows of it, of which the record keeps a part. */
export type TakenStep = {
  record: Step;
  sight: Sight;
  unreadFrom?: number;
  isNewPage: boolean;
  /** The control that the step acted on. */
  control?: Control;
  /** What happened from the start of the action until the page was read. */
  incidents: Incidents;
  /** What the gate has blocked since this document loaded. */
  pageBlocks: Block[];
  /** The action failed on one of Walkon's rules or a slip of the driver's, and says nothing about the app. */
  refusedByWalkon: boolean;
  /** Walkon's word to the driver about this step. */
  advice: PromptText[];
  /** With personal data covered; present when the driver is to see the page. */
  screenshot?: Buffer;
  /** Filled in once the whole page has been read. */
  links: Link[];
};
