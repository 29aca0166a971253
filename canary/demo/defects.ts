import { accessibility } from "./planted/accessibility";
import { flow } from "./planted/flow";
import { friction } from "./planted/friction";
import { permission } from "./planted/permission";

/** To plant another: add a row in planted/, branch on `broken(id)` in its page, and give it a probe in testing/. */
export const defectsByCategory = { flow, permission, accessibility, friction };

export const plantedDefects = Object.values(defectsByCategory).flat();

export type DefectId = (typeof plantedDefects)[number]["id"];
