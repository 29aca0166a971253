import { z } from "zod";
import { idSchema } from "@/lib/domain/views/common";

const MESSAGE = "This is not a step number.";

/** A run's id and the number of one of its steps. */
export const stepAddressSchema = z.object({
  id: idSchema,
  n: z.coerce.number<number | string>(MESSAGE).pipe(z.int32(MESSAGE).positive(MESSAGE)),
});
