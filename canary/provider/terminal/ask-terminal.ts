import { once } from "node:events";
import pLimit from "p-limit";
import { calls, hang, httpError, type MessageReply, type Reply } from "../replies";
import type { ProviderRequest } from "../request";
import type { Responder } from "../script";
import { Transcript } from "./transcript";
import { readReply } from "./typed-reply";

export interface Terminal {
  lines: AsyncIterator<string>;
  print(text: string): void;
  imageFolder: string;
}

/** A script in which whoever is at the terminal plays the model, one request at a time. */
export function askTerminal({ lines, print, imageFolder }: Terminal): Responder {
  const transcript = new Transcript(imageFolder);
  const inTurn = pLimit(1);
  // Outlives a request whose client has left, so that the next line is not lost with it.
  let awaited: Promise<IteratorResult<string>> | undefined;

  async function ask({ body, clientGone }: ProviderRequest, index: number): Promise<Reply> {
    if (clientGone.aborted) return hang();
    const gone = once(clientGone, "abort").then(() => undefined);
    print(`\n=== request ${index + 1} ===\n${transcript.whatIsNew(body)}`);
    const turn: MessageReply[] = [];
    for (;;) {
      print("Your call:");
      awaited ??= lines.next();
      const line = await Promise.race([awaited, gone]);
      if (!line) {
        print("Walkon stopped waiting for this answer.");
        return hang();
      }
      awaited = undefined;
      if (line.done) return httpError(400, { message: "The stand-in's input has ended." });
      const text = line.value.trim();
      const reply = readReply(text.replace(/&$/, ""), body.tools);
      if (typeof reply === "string") {
        print(reply);
        continue;
      }
      turn.push(reply);
      if (!text.endsWith("&")) return turn.length === 1 ? reply : calls(turn);
    }
  }

  return (request, index) => inTurn(ask, request, index);
}
