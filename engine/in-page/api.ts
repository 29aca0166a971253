// The entry point of the bundle that reads a page from an isolated world, out of its scripts' reach.

export { aim, choose, focusField, scroll } from "./act";
export { harvest } from "./harvest";
export { observe } from "./observe";
export { boxesOf, invalidSelectors, pictureBoxes, shownText } from "./pixels";
export { arm, quiet } from "./quiet";
