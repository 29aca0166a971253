import { z } from "zod";
import { violationSchema } from "../checks/in-page/shapes";
import { defineBrowserTool, textLines } from "./browser-tool";

export const checkAccessibility = defineBrowserTool({
  name: "check_accessibility",
  description:
    "List the page's axe violations. Walkon files these itself, so report only what they mean for your goal.",
  input: {},
  async act(_input, { session }) {
    const violations = await session.tab.measure("accessibility", z.array(violationSchema), [], { withAxe: true });
    const lines = violations.map(({ rule, help, count }) => `${rule} (${count}): ${help}`);
    return {
      action: `Checked accessibility: ${violations.length} ${violations.length === 1 ? "violation" : "violations"}`,
      shows: textLines(lines),
    };
  },
});
