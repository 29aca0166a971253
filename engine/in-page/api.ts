// The entry point of the bundle that reads a page from an isolated world, out of its scripts' reach.
export { choose, focusField, heldValue, insertSecret, originOf } from "./fields";
export { harvest } from "./harvest";
export { tabProgress } from "./keyboard";
export { observe } from "./observe";
export { boxesToCover, invalidSelectors, pictureBoxes, shownText } from "./pixels";
export { aim, aimThrough, clickMissed, guardClick, refForText, scroll } from "./pointer";
export { arm, quiet } from "./quiet";
export { elementOf } from "./refs";
export { signInForms } from "./sign-in-forms";
