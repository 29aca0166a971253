import type { z } from "zod";
import { castSchema } from "../cast";
import { editableShape } from "./common";

export const castViewSchema = castSchema.extend(editableShape);
export type CastView = z.infer<typeof castViewSchema>;
