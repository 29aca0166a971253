import { z } from "zod";
import { hasToken, SecretRefused } from "../secrets/secrets";
import { defineBrowserTool, textLines } from "./browser-tool";

export const evaluate = defineBrowserTool({
  name: "evaluate",
  description:
    "Evaluate a JavaScript expression in the page and read its result. It is for inspecting, not for acting in a user's place.",
  input: { code: z.string().min(1).max(4000) },
  isOffered: (persona) => persona.evaluate,
  async act({ code }, { session, secrets }) {
    if (hasToken(code)) throw new SecretRefused("A token is never resolved in code.");
    // Code could read the value back in a form that no mask knows.
    if (secrets.isInUse) throw new SecretRefused("Code is not evaluated once a secret has been entered.");
    return {
      action: "Evaluated code",
      shows: textLines([`Result: ${(await session.tab.evaluate(code)).replace(/\s+/g, " ")}`]),
    };
  },
});
