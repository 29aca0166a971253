import type { z } from "zod";
import { targetSchema } from "../target";
import { editableShape } from "./common";

export const targetViewSchema = targetSchema.extend(editableShape);
export type TargetView = z.infer<typeof targetViewSchema>;
