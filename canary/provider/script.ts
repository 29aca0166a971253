import type { Reply } from "./replies";
import type { ProviderRequest } from "./request";

/** `index` counts the accepted requests since the script began, retries included. */
export type Responder = (request: ProviderRequest, index: number) => Reply | Promise<Reply>;

/**
 * A list plays once, one turn a request: a driver may rebuild its messages, so a request does not show whether it
 * opens a conversation. For a second run call `provider.play(script)`; for runs at once use one function that reads
 * the request.
 */
export type Script = Responder | (Reply | Responder)[];

export async function playTurn(script: Script, request: ProviderRequest, index: number): Promise<Reply> {
  const turn = Array.isArray(script) ? script[index] : script;
  if (!turn) throw new Error(`The script has only ${script.length} turns.`);
  return typeof turn === "function" ? turn(request, index) : turn;
}
