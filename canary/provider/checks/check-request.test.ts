import { expect, test } from "vitest";
import { say, think } from "../replies";
import { assistant, connect, hello, mark, png, result, text, use, user } from "../testing/connect";

const hi = user(text("Hi"));
const only = (...blocks) => ({ messages: [user(...blocks)] });
const answering = (...blocks) => ({ messages: [hi, assistant(use("a")), user(...blocks)] });
const tool = (schema = {}, name = "look") => ({ name, input_schema: { type: "object", ...schema } });
const dot = await png(1, 1);

test.each([
  ["no max_tokens", { max_tokens: undefined }, "max_tokens"],
  ["a removed field", { temperature: 0 }, "temperature: Extra inputs"],
  ["no messages", { messages: [] }, "at least one message"],
  ["an assistant first", { messages: [assistant(text("Hi")), hi] }, "first message"],
  ["prefill", { messages: [hi, assistant(text("{"))] }, "prefill"],
  ["empty content", only(), "non-empty content"],
  ["empty text", only(text("")), "must be non-empty"],
  ["blank text", { system: " \n" }, "non-whitespace"],
  ["a lone surrogate", only(text("🌿".slice(0, 1))), "surrogate"],
  ["a call with no result", answering(text("Next")), "without `tool_result`"],
  ["text before a result", answering(text("Next"), result("a")), "without `tool_result`"],
  ["a result with no call", only(result("a")), "unexpected `tool_use_id`"],
  ["two results for a call", answering(result("a"), result("a")), "single result"],
  ["a repeated call id", { messages: [hi, assistant(use("a"), use("a")), user(result("a"))] }, "must be unique"],
  ["an empty error result", answering(result("a", { is_error: true, content: "" })), "cannot be empty"],
  ["an image in an error result", answering(result("a", { is_error: true, content: [dot] })), "type `text`"],
  ["a bad tool name", { tools: [tool({}, "look around")] }, "tools.0.name"],
  ["a repeated tool", { tools: [tool(), tool()] }, "names must be unique"],
  ["a schema that is no object", { tools: [tool({ type: "string" })] }, "input_schema.type"],
  ["a top-level union", { tools: [tool({ anyOf: [{}] })] }, "at the top level"],
  ["an older draft's tuple", { tools: [tool({ properties: { a: { items: [{}] } } })] }, "schema is invalid"],
  ["a mislabelled image", only(await png(1, 1, { media_type: "image/jpeg" })), "does not match"],
  ["bytes that are no image", only(await png(1, 1, { data: "AAAA" })), "Could not process"],
  ["a heavy image", only(await png(1, 1, { data: "A".repeat(5 * 2 ** 20 + 4) })), "5 MB"],
  ["a tall image in a result", answering(result("a", { content: [await png(1, 8001)] })), "8000 pixels"],
  ["a wide image among many", only(await png(2001, 1), ...Array(20).fill(dot)), "2000 pixels"],
  ["too many images", only(...Array(101).fill(dot)), "too many images"],
  ["five cache marks", { ...mark, ...only(...Array(4).fill(text("Hi", mark)), text("Hi")) }, "Found 5"],
])("rejects %s", async (_name, fields, message) => {
  const { send, provider } = await connect([]);
  await expect(send(fields, { timeout: 30_000 })).rejects.toMatchObject({
    status: 400,
    error: { type: "error", error: { type: "invalid_request_error", message: expect.stringContaining(message) } },
  });
  expect(provider.rejections).toMatchObject([{ status: 400 }]);
  expect(provider.requests).toEqual([]);
});

test("rejects a bad key, a missing header and an unknown model", async () => {
  const { send, provider } = await connect([]);
  await expect(send({}, { headers: { authorization: "Bearer wrong" } })).rejects.toThrow(/401.*authentication_error/);
  await expect(send({}, { headers: { authorization: null } })).rejects.toThrow(/401.*key is required/);
  await expect(send({}, { headers: { "anthropic-version": null } })).rejects.toThrow(/400.*anthropic-version/);
  await expect(send({ model: "claude-nope" })).rejects.toThrow(/404.*claude-nope.*not_found_error/);
  expect(provider.rejections).toHaveLength(4);
});

test("accepts results split over consecutive user messages, and four cache marks", async () => {
  const { send } = await connect([say("Fine")]);
  await send({
    tools: [{ ...tool({ properties: { a: { anyOf: [{ type: "string" }, { type: "null" }] } } }), ...mark }],
    system: [text("Be brief.", mark)],
    messages: [hi, assistant(use("a"), use("b")), user(result("b", mark)), user(result("a"), text("Next", mark))],
  });
});

test("thinking is accepted only unchanged, after unchanged history", async () => {
  const { send } = await connect(() => think("Hmm.", say("Hi")));
  const [thinking, said] = (await send()).content;
  const messages = (first, block) => [first, assistant(block, said), hi];

  await send({ messages: messages(user(text("Hello", mark)), thinking) });
  await expect(send({ messages: messages(hello.messages[0], { ...thinking, thinking: "Hm." }) })).rejects.toThrow(
    "Invalid `signature`",
  );
  await expect(send({ messages: messages(user(text("Shortened")), thinking) })).rejects.toThrow(
    "different conversation",
  );
  await send({ messages: [user(text("Shortened")), assistant(said), hi] });
});
