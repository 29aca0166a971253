import { z } from "zod";
import { db } from "@/lib/db/client";
import { requiredText } from "@/lib/domain/fields";
import { idSchema } from "@/lib/domain/views/common";
import type { ChangeView } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { lockFinding } from "./finding-row";
import { addEntry, toChangeView } from "./history";

/** A comment overwrites nothing, so it needs no version and raises none. */
export const commentOnFinding = defineOperation({
  permission: "finding.edit",
  input: z.strictObject({ id: idSchema, text: requiredText(4000) }),
  run: ({ id, text }, by): Promise<ChangeView> =>
    db().$transaction(async (tx) =>
      toChangeView(await addEntry(tx, await lockFinding(tx, id), { kind: "comment", text, by })),
    ),
});
