import { invalidRequest } from "../api-error";
import type { Block, RequestMessage } from "../request";

interface Turn {
  path: string;
  role: RequestMessage["role"];
  blocks: Block[];
}

/** The API combines consecutive messages of one role into one turn. */
function turnsOf(messages: RequestMessage[]): Turn[] {
  const turns: Turn[] = [];
  for (const [i, { role, content }] of messages.entries()) {
    const last = turns.at(-1);
    if (last?.role === role) last.blocks.push(...content);
    else turns.push({ path: `messages.${i}`, role, blocks: [...content] });
  }
  return turns;
}

function callIds(blocks: Block[] = []): string[] {
  return blocks.filter((block) => block.type === "tool_use").map((block) => block.id);
}

function checkCallsAnswered({ path, blocks }: Turn, next: Block[] = []): void {
  // Results count only while they lead their turn.
  const firstOther = next.findIndex((block) => block.type !== "tool_result");
  const leading = firstOther === -1 ? next : next.slice(0, firstOther);
  const unanswered = callIds(blocks).filter(
    (id) => !leading.some((block) => block.type === "tool_result" && block.tool_use_id === id),
  );
  if (unanswered.length > 0) {
    throw invalidRequest(
      `${path}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${unanswered.join(", ")}`,
    );
  }
}

function checkResults({ path, blocks }: Turn, called: string[]): void {
  const answered = new Set<string>();
  for (const { tool_use_id: id, is_error, content } of blocks.filter((block) => block.type === "tool_result")) {
    if (!called.includes(id)) {
      throw invalidRequest(`${path}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}`);
    }
    if (answered.has(id))
      throw invalidRequest(`${path}: each tool_use must have a single result. Found several: ${id}`);
    answered.add(id);
    if (is_error && content.length === 0) {
      throw invalidRequest(`${path}: content cannot be empty if \`is_error\` is true`);
    }
    if (is_error && content.some((block) => block.type !== "text")) {
      throw invalidRequest(`${path}: all content must be type \`text\` if \`is_error\` is true`);
    }
  }
}

export function checkMessages(messages: RequestMessage[]): void {
  if (messages[0]?.role !== "user") throw invalidRequest('messages: first message must use the "user" role');
  if (messages.at(-1)?.role === "assistant") {
    throw invalidRequest("This model does not support assistant message prefill.");
  }
  const empty = messages.findIndex(({ content }) => content.length === 0);
  if (empty !== -1) throw invalidRequest(`messages.${empty}: all messages must have non-empty content`);

  const turns = turnsOf(messages);
  const ids = turns.flatMap(({ blocks }) => callIds(blocks));
  if (new Set(ids).size < ids.length) throw invalidRequest("messages: `tool_use` ids must be unique");
  for (const [i, turn] of turns.entries()) {
    checkResults(turn, callIds(turns[i - 1]?.blocks));
    checkCallsAnswered(turn, turns[i + 1]?.blocks);
  }
}
