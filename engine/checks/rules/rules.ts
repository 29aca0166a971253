import { brokenImage } from "./broken-image";
import { clashingLinks } from "./clashing-links";
import { clippedText } from "./clipped-text";
import { coveredControl } from "./covered-control";
import { fakeHeading } from "./fake-heading";
import { fakeList } from "./fake-list";
import { looseError } from "./loose-error";
import { looseHint } from "./loose-hint";
import { overlap } from "./overlap";
import { rawText } from "./raw-text";
import { sidewaysScroll } from "./sideways-scroll";
import { stackTrace } from "./stack-trace";
import { tableHeaders } from "./table-headers";
import { tinyText } from "./tiny-text";
import { ungroupedChoices } from "./ungrouped-choices";
import { uselessAlt } from "./useless-alt";
import { vagueLink } from "./vague-link";
import { wrongDirection } from "./wrong-direction";
import { wrongLanguage } from "./wrong-language";

export const CONTENT_RULES = [
  brokenImage,
  rawText,
  stackTrace,
  vagueLink,
  clashingLinks,
  uselessAlt,
  ungroupedChoices,
  looseHint,
  looseError,
  fakeHeading,
  fakeList,
  tableHeaders,
  wrongLanguage,
  wrongDirection,
];
export const LAYOUT_RULES = [sidewaysScroll, overlap, clippedText, tinyText];
/** These scroll the page, so they never run in the persona's own. */
export const SCROLLING_RULES = [coveredControl];

export const RULES = [...CONTENT_RULES, ...LAYOUT_RULES, ...SCROLLING_RULES];
