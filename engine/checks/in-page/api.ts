// The entry point of the checks' own bundle, which is loaded into the isolated world only when a check asks.

export { accessibility, hasCrowdedTargets, isLarge } from "./accessibility";
export { applyRules } from "./apply-rules";
export { candidates, fillBeside, focusCandidate, menuIsOpen, pointAtCandidate } from "./candidates";
export { dialogState, focusCloser } from "./dialogs";
export { effect, stirsWithin, watch } from "./effects";
export { forms } from "./forms";
export { answerOf, holdsSection, sitemap, waits } from "./requests";
export { beginWalk, focusFlaws, isHeld, trap } from "./tab-walk";
