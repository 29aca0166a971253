import { expect, test } from "vitest";
import { castSchema } from "../cast";
import { PERSONA_LIBRARY } from "./library";

test("the whole library fits in one cast, unchanged", () => {
  const personas = PERSONA_LIBRARY.map(({ persona }) => persona);
  expect(castSchema.parse({ slug: "all", personas }).personas).toEqual(personas);
});
