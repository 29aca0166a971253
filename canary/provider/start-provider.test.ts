import Anthropic from "@anthropic-ai/sdk";
import { expect, test } from "vitest";
import { currentStep, imagesOf, latestText, refOf, textOf } from "./reading";
import { call, calls, cutOff, hang, httpError, refuse, say, think } from "./replies";
import { startProvider } from "./start-provider";
import { assistant, connect, hello, png, result, text, use, user } from "./testing/connect";

test.each(["plain", "streamed"])("every kind of message reaches the SDK, %s", async (mode) => {
  const input = { ref: "e1", text: "A fern 🌿 and a line\nthat is longer than one piece" };
  const { client, send, provider } = await connect([
    think("The form comes first.", calls([call("fill", input, "Typing."), call("look")])),
    say("Done."),
    refuse(),
    cutOff(),
  ]);
  const ask = (fields = {}) =>
    mode === "plain" ? send(fields) : client.messages.stream({ ...hello, ...fields }).finalMessage();

  const first = await ask();
  expect(first).toMatchObject({
    stop_reason: "tool_use",
    usage: provider.requests[0].usage,
    content: [
      { type: "thinking", thinking: "The form comes first." },
      { type: "text", text: "Typing." },
      { type: "tool_use", name: "fill", input },
      { type: "tool_use", name: "look", input: {} },
    ],
  });
  const results = first.content.slice(2).map(({ id }) => result(id));
  expect(await ask({ messages: [...hello.messages, assistant(...first.content), user(...results)] })).toMatchObject({
    stop_reason: "end_turn",
    content: [{ text: "Done." }],
  });
  expect(await ask()).toMatchObject({ stop_reason: "refusal", stop_details: { type: "refusal" }, content: [] });
  expect(await ask()).toMatchObject({ stop_reason: "max_tokens", usage: { output_tokens: hello.max_tokens } });
});

test("a scripted error has the API's shape, and a retry takes the next turn", async () => {
  const { send, provider } = await connect([
    httpError(429, { retryAfter: 7 }),
    httpError(529, { retryAfter: 0.01 }),
    say("Hi"),
  ]);
  const error = await send().catch((error) => error);
  expect(error).toBeInstanceOf(Anthropic.RateLimitError);
  expect(error.error).toMatchObject({ type: "error", error: { type: "rate_limit_error" } });
  expect(error.headers.get("retry-after")).toBe("7");
  expect((await send({}, { maxRetries: 1 })).stop_reason).toBe("end_turn");
  expect(provider.requests).toHaveLength(3);
  expect(provider.rejections).toEqual([]);
});

test("a hang lasts until the client gives up", async () => {
  const { send, provider } = await connect([hang()]);
  const cancel = new AbortController();
  const outcome = send({}, { signal: cancel.signal }).catch((error) => error);
  await expect.poll(() => provider.requests, { timeout: 30_000 }).toHaveLength(1);
  cancel.abort();
  expect(await outcome).toBeInstanceOf(Anthropic.APIUserAbortError);
});

test("play starts a script at its first turn", async () => {
  const { send, provider } = await connect([say("Old")]);
  await send();
  provider.play(async (_request, index) => say(`Turn ${index}`));
  expect((await send()).content).toMatchObject([{ text: "Turn 0" }]);
  expect((await send()).content).toMatchObject([{ text: "Turn 1" }]);
});

test.each([
  [[(request) => call("click", { ref: refOf(request, "button", "Pay") })], /No button .*Pay.*Hello/s],
  [[], /has only 0 turns/],
])("a failing script shows in the answer and again on close (%#)", async (script, message) => {
  const provider = await startProvider({ script });
  const client = new Anthropic({ baseURL: provider.url, apiKey: provider.apiKey });
  await expect(client.messages.create(hello)).rejects.toThrow(message);
  await expect(provider.close()).rejects.toThrow(message);
});

test("the readers see the request as a model would", async () => {
  const { send, provider } = await connect([say("Seen")]);
  const observation =
    'Step 1: visit\nStep 2\nSee Step 9\nmenubutton "Pay" @e1\nbutton "Pay now" @e2\n  button "Pay" @e3 disabled';
  await send({
    system: "Be brief.",
    messages: [
      user(text('button "Pay" @old')),
      assistant(use("a")),
      user(result("a", { content: [text(observation), await png(2, 2)] })),
    ],
  });
  const [request] = provider.requests;
  expect(request.headers.authorization).toBe(`Bearer ${provider.apiKey}`);
  expect(textOf(request)).toBe(`Be brief.\nbutton "Pay" @old\n{}\n${observation}`);
  expect(latestText(request)).toBe(observation);
  expect(refOf(request, "button", "Pay")).toBe("e3");
  expect(currentStep(request)).toBe(2);
  expect(imagesOf(request)).toEqual([{ mediaType: "image/png", bytes: expect.any(Buffer) }]);
});
