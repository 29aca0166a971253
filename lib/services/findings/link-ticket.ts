import { z } from "zod";
import { db } from "@/lib/db/client";
import { requiredText } from "@/lib/domain/fields";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { lockFinding, toFindingSummary } from "./finding-row";
import { applyChange } from "./history";
import { seenShape } from "./inputs";

const ticketUrlSchema = requiredText(2000)
  .pipe(z.url({ protocol: /^https?$/, normalize: true, error: "Give a link that starts with https:// or http://." }))
  .refine((url) => !/^https?:\/\/[^/]*@/.test(url), "Leave the user name and password out of the link.");

export const linkTicket = defineOperation({
  permission: "finding.edit",
  input: z.strictObject({ ...seenShape, url: ticketUrlSchema.nullable() }),
  run: ({ id, expectedVersion, url }, by): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      const finding = await lockFinding(tx, id, expectedVersion);
      if (url === finding.ticketUrl) return toFindingSummary(finding);
      const entry = { kind: "ticket", from: finding.ticketUrl, to: url, by } as const;
      return toFindingSummary(await applyChange(tx, finding, { ticketUrl: url }, entry));
    }),
});
