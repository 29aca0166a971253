import { expect, onTestFinished, test, vi } from "vitest";
import { say } from "./replies";
import { connect, mark, png, text, user } from "./testing/connect";

const tokens = (count, fields = {}) => text("word".repeat(count), fields);

async function meter() {
  const { send } = await connect(() => say("Hi"));
  return async (blocks, fields = {}) => {
    const { usage } = await send({ messages: [user(...blocks)], ...fields });
    return {
      read: usage.cache_read_input_tokens,
      written: usage.cache_creation_input_tokens,
      plain: usage.input_tokens,
    };
  };
}

test("a growing conversation reads what the last request wrote", async () => {
  const charge = await meter();
  expect(await charge([tokens(2000, mark), tokens(5)])).toEqual({ read: 0, written: 2000, plain: 5 });
  expect(await charge([tokens(2000), tokens(5), tokens(7)], mark)).toEqual({ read: 2000, written: 12, plain: 0 });
});

test("an edit or a new tool_choice loses the messages, and a new model loses all", async () => {
  const charge = await meter();
  const fields = { system: [tokens(2000, mark)], ...mark };
  await charge([tokens(5), tokens(7)], fields);
  expect((await charge([tokens(5), tokens(7)], fields)).read).toBe(2012);
  expect((await charge([tokens(5), tokens(8)], fields)).read).toBe(2000);
  expect((await charge([tokens(5), tokens(7)], { ...fields, tool_choice: { type: "none" } })).read).toBe(2000);
  expect((await charge([tokens(5), tokens(7)], { ...fields, model: "claude-opus-5-6" })).read).toBe(0);
});

test("nothing is cached without a mark or below the minimum", async () => {
  const charge = await meter();
  expect(await charge([tokens(2000), await png(280, 56)])).toEqual({ read: 0, written: 0, plain: 2020 });
  expect(await charge([tokens(1000, mark)])).toEqual({ read: 0, written: 0, plain: 1000 });
});

test("a mark looks back twenty blocks", async () => {
  const charge = await meter();
  await charge([tokens(2000)], mark);
  expect((await charge([tokens(2000), ...Array(19).fill(tokens(1))], mark)).read).toBe(2000);
  expect((await charge([tokens(2000), ...Array(20).fill(tokens(2))], mark)).read).toBe(0);
});

test("an entry expires five minutes after its last use", async () => {
  const charge = await meter();
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const readAfter = async (minutes) => {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    return (await charge([tokens(2000)], mark)).read;
  };
  expect([await readAfter(0), await readAfter(4), await readAfter(4), await readAfter(6)]).toEqual([0, 2000, 2000, 0]);
});
