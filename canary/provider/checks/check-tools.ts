import { Ajv2020 } from "ajv/dist/2020.js";
import { invalidRequest } from "../api-error";
import type { Tool } from "../request";

const ajv = new Ajv2020();
const draft2020 = "https://json-schema.org/draft/2020-12/schema";

export function checkTools(tools: Tool[]): void {
  if (new Set(tools.map(({ name }) => name)).size < tools.length) {
    throw invalidRequest("tools: Tool names must be unique.");
  }
  for (const [i, { input_schema: schema }] of tools.entries()) {
    const path = `tools.${i}.custom.input_schema`;
    if (["oneOf", "allOf", "anyOf"].some((keyword) => keyword in schema)) {
      throw invalidRequest(`${path}: input_schema does not support oneOf, allOf, or anyOf at the top level`);
    }
    if (!ajv.validate(draft2020, schema)) {
      throw invalidRequest(`${path}: JSON schema is invalid. It must match draft 2020-12: ${ajv.errorsText()}`);
    }
  }
}
