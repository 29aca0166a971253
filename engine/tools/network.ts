import { z } from "zod";
import { oneLine } from "@/lib/text/shorten";
import { defineBrowserTool, textLines } from "./browser-tool";

export const network = defineBrowserTool({
  name: "network",
  description: "List the page's latest requests, or read the bodies of one.",
  input: { request: z.int().min(1).max(1_000_000).optional().describe("Its number in the list") },
  async act({ request }, { session, cut }) {
    const listed = session.activity.list().filter(({ n }) => !request || n === request);
    const lines = listed.map(
      ({ n, method, url, status }) => `${n}. ${method} ${cut(url, 130)} ${status ?? "(no answer)"}`,
    );
    const bodies = request ? await session.activity.bodies(request) : undefined;
    if (bodies)
      lines.push(
        `Sent: ${oneLine(bodies.sent) || "(nothing)"}`,
        `Received: ${oneLine(bodies.received) || "(nothing that is data)"}`,
      );
    return {
      action: request ? `Read request ${request}${bodies ? "" : ", which is not in the list"}` : "Listed the requests",
      shows: textLines(lines),
    };
  },
});
