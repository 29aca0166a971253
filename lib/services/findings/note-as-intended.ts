import { z } from "zod";
import { db } from "@/lib/db/client";
import { WalkonError } from "@/lib/domain/errors";
import { requiredText } from "@/lib/domain/fields";
import { targetSchema } from "@/lib/domain/target";
import { idSchema } from "@/lib/domain/views/common";
import type { ChangeView } from "@/lib/domain/views/finding";
import { removeInvisible } from "@/lib/text/invisible";
import { oneLine } from "@/lib/text/shorten";
import { defineOperation } from "../operation";
import { fieldError } from "../refusals";
import { lockTarget, toTarget, toTargetColumns } from "../targets/target-row";
import { lockFinding } from "./finding-row";
import { addEntry, toChangeView } from "./history";

/**
 * Adds a line to the target's intended behaviour. Notes reach a model outside the fence, so only a person who may edit
 * the target adds one, and sends its words: nothing is copied from the finding, whose text a page or a model wrote.
 */
export const noteAsIntended = defineOperation({
  permission: "target.write",
  peopleOnly: true,
  input: z.strictObject({
    id: idSchema,
    note: requiredText(2000)
      .transform((note) => oneLine(removeInvisible(note)))
      .pipe(requiredText(2000)),
  }),
  run: ({ id, note }, by): Promise<ChangeView> =>
    db().$transaction(async (tx) => {
      const finding = await lockFinding(tx, id);
      if (finding.status !== "rejected" || finding.statusBy !== "person") {
        throw new WalkonError("conflict", "Only a finding that a person has rejected can become a note.");
      }
      const row = await lockTarget(tx, finding.target.slug);
      const target = toTarget(row);
      if (target.notes.split("\n").includes(note)) throw fieldError("conflict", "note", "The target has this note.");
      const notes = targetSchema.shape.notes.safeParse(`${target.notes}\n${note}`).data;
      if (!notes) throw fieldError("invalid_input", "note", "The target's notes are full. Shorten them first.");
      const data = { ...toTargetColumns({ ...target, notes }), version: row.version + 1 };
      await tx.target.update({ where: { id: row.id }, data });
      return toChangeView(await addEntry(tx, finding, { kind: "note", text: note, by }));
    }),
});
