import { unwrap, viewOf } from "game-rules-core";
import { expect, test } from "vitest";
import { memoryStore } from "../src/host/index.js";
import { createClient } from "./fixtures/client-1.js";
import { note, READY, RESIGN } from "./games.js";
import { createWorld } from "./world.js";

function releasedClient(world) {
  const connect = async () => (client.wire = await world.server.simulateConnection());
  const client = createClient({ connect, clock: world.clock, ids: world.ids });
  return client;
}

test("a released client plays in a room with every new option, through a restart and a rematch", async () => {
  const world = createWorld();
  const opening = { turnSeconds: 10, awaySeconds: 20, rematch: "agreed", chat: true, listed: true };
  const [ann] = await world.lobby(opening, ["Ann"]);
  const bo = releasedClient(world);
  unwrap(await bo.enter(world.id));
  unwrap(await bo.join("Bo"));
  unwrap(await ann.say("Hello"));
  unwrap(await ann.start());
  await world.clock.advance(0);
  unwrap(await bo.move(note(7)));
  await world.host.close();
  world.startHost();
  await world.clock.advance(300_000);
  const { match } = await world.host.read(world.id);
  expect(bo.getSnapshot().match).toMatchObject({ view: viewOf(match, 1), turn: { kind: "over" } });
  (await Promise.all([ann.rematch(), bo.rematch()])).forEach(unwrap);
  await world.clock.advance(0);
  unwrap(await bo.move(READY));
  unwrap(await bo.move(RESIGN));
  expect(bo.getSnapshot().match).toMatchObject({ number: 2, turn: { winners: [1] } });
});

test("one that sends all that it queued at once gets through in the end", async () => {
  const kept = memoryStore();
  const store = { ...kept };
  const world = createWorld({ store });
  const ann = releasedClient(world);
  unwrap(await ann.open({ game: "secrets", name: "Ann" }));
  store.append = (write) => world.clock.wait(3).then(() => kept.append(write));
  ann.wire.simulateDrop();
  await world.clock.advance(0);
  const answers = Array.from({ length: 30 }, () => [ann.addBot(), ann.remove("Bot 1")]).flat();
  await world.clock.advance(5000);
  expect(ann.getSnapshot().busy).toBe(false);
  (await Promise.all(answers)).forEach(unwrap);
});
