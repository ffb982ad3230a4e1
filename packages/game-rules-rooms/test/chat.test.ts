import { unwrap } from "game-rules-core";
import { expect, test } from "vitest";
import { codeOf, createWorld } from "./world.js";

test("reaches everybody as it was typed, and a latecomer gets the last 50 lines", async () => {
  const world = createWorld();
  const [ann, bo] = await world.lobby({ chat: true });
  for (let count = 1; count <= 60; count++) {
    unwrap(await ann.say(`<b>${count}</b>`));
    await world.clock.advance(2000);
  }
  const watcher = world.client();
  await watcher.enter(world.id);
  expect([bo.now.chat.length, watcher.now.chat]).toEqual([60, bo.now.chat.slice(10)]);
  expect(bo.now.chat.at(-1)).toEqual({
    number: 60,
    name: "Ann",
    text: "<b>60</b>",
    at: 1_118_000,
  });
});

test("is refused past its size and rate, and in a room without it", async () => {
  const world = createWorld();
  const [ann, bo] = await world.lobby({ chat: true });
  const say = (...texts) => Promise.all(texts.map((text) => codeOf(ann.say(text))));
  expect(await say("x".repeat(301), " ", "\u001b[2J")).toEqual(Array(3).fill("invalid"));
  expect(await say("x".repeat(300), ..."23456")).toEqual([...Array(5), "too-chatty"]);
  unwrap(await bo.say("Hush"));
  await Promise.all([ann.leave(), ann.join("Annie")]);
  expect(await say("Me again")).toEqual(["too-chatty"]);
  await world.clock.advance(10_000);
  unwrap(await ann.say("Sorry"));
  unwrap(await bo.reopen({ chat: false }));
  expect(await say("Hello?")).toEqual(["no-chat"]);
});
