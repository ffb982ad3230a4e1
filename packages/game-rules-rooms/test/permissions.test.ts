import { unwrap } from "game-rules-core";
import { describe, expect, test } from "vitest";
import { note, READY, RESIGN } from "./games.js";
import { codeOf, createWorld } from "./world.js";

const CALLS = {
  join: (client) => client.join("Di"),
  addBot: (client) => client.addBot(),
  remove: (client) => client.remove("Bot 1"),
  lock: (client) => client.lock(true),
  start: (client) => client.start(),
  reopen: (client) => client.reopen({ turnSeconds: 9 }),
  move: (client) => client.move(READY),
  say: (client) => client.say("Hello"),
  leave: (client) => client.leave(),
  returnToSeat: (client) => client.returnToSeat(),
  rematch: (client) => client.rematch(),
};

// Who may do what. "yes" changes the room; "nothing" is accepted and stores nothing; the rest are refusals.
const TABLE = `
  lobby    join          already-seated  already-seated  yes
  lobby    addBot        yes             not-the-opener  no-seat
  lobby    remove        yes             not-the-opener  no-seat
  lobby    lock          yes             not-the-opener  no-seat
  lobby    start         yes             not-the-opener  no-seat
  lobby    reopen        yes             not-the-opener  no-seat
  lobby    move          not-started     not-started     no-seat
  lobby    say           yes             yes             no-seat
  lobby    leave         yes             yes             nothing
  lobby    returnToSeat  nothing         nothing         no-seat
  lobby    rematch       not-over        not-over        no-seat
  playing  join          already-seated  already-seated  already-started  already-seated
  playing  addBot        already-started not-the-opener  no-seat          not-the-opener
  playing  remove        already-started not-the-opener  no-seat          not-the-opener
  playing  lock          yes             not-the-opener  no-seat          not-the-opener
  playing  start         already-started not-the-opener  no-seat          not-the-opener
  playing  reopen        not-over        not-the-opener  no-seat          not-the-opener
  playing  move          yes             yes             no-seat          has-left
  playing  say           yes             yes             no-seat          yes
  playing  leave         yes             yes             nothing          nothing
  playing  returnToSeat  nothing         nothing         no-seat          yes
  playing  rematch       not-over        not-over        no-seat          not-over
  over     join          already-seated  already-seated  already-started  already-seated
  over     addBot        already-started not-the-opener  no-seat          not-the-opener
  over     remove        already-started not-the-opener  no-seat          not-the-opener
  over     lock          yes             not-the-opener  no-seat          not-the-opener
  over     start         already-started not-the-opener  no-seat          not-the-opener
  over     reopen        yes             not-the-opener  no-seat          not-the-opener
  over     move          game-over       game-over       no-seat          has-left
  over     say           yes             yes             no-seat          yes
  over     leave         yes             yes             nothing          nothing
  over     returnToSeat  nothing         nothing         no-seat          yes
  over     rematch       yes             yes             no-seat          yes`;

const ROLES = ["opener", "player", "watcher", "leaver"];

const cells = TABLE.trim()
  .split("\n")
  .map((line) => line.trim().split(/ +/))
  .flatMap(([phase, call, ...results]) =>
    results.map((result, column) => ({ phase, call, role: ROLES[column], result })),
  );

async function roomIn(phase) {
  const world = createWorld();
  const names = ["Ann", "Bo", "Cy"].slice(0, phase === "lobby" ? 2 : 3);
  const [opener, player, leaver] = await world.lobby({ chat: true }, names);
  unwrap(await opener.addBot());
  if (phase !== "lobby") unwrap(await opener.start());
  await world.clock.advance(0);
  for (const person of phase === "over" ? [opener, player, leaver] : []) {
    unwrap(await person.move(RESIGN));
    await world.clock.advance(0);
  }
  if (leaver) unwrap(await leaver.leave());
  const watcher = world.client();
  await watcher.enter(world.id);
  expect(watcher.now.room.phase).toBe(phase);
  return { world, opener, player, watcher, leaver };
}

test("the table has every call in every phase", () => {
  const rows = new Set(cells.map(({ phase, call }) => `${phase} ${call}`));
  expect(rows.size).toBe(3 * Object.keys(CALLS).length);
});

test.each(cells)("$phase: $role $call is $result", async ({ phase, call, role, result }) => {
  const { world, [role]: client } = await roomIn(phase);
  const before = await world.host.read(world.id);
  const code = await codeOf(CALLS[call](client));
  const changed = (await world.host.read(world.id)) !== before;
  expect([code ?? (changed ? "yes" : "nothing"), changed]).toEqual([result, result === "yes"]);
});

describe("nobody learns more than their own", () => {
  test("a watcher has no legal actions", async () => {
    const { opener, watcher } = await roomIn("playing");
    const lists = await Promise.all([opener.legalActions(), watcher.legalActions()]);
    expect(lists.map(unwrap)).toEqual([[READY], []]);
  });

  test("a room's id holds no part of its opener's token", async () => {
    const token = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const ann = createWorld().client({ ids: { token: () => token } });
    const id = unwrap(await ann.open({ game: "secrets", name: "Ann" }));
    for (let at = 0; at + 4 <= id.length; at++) expect(token).not.toContain(id.slice(at, at + 4));
  });

  test.each(["while connected", "while offline"])(
    "a watcher who gets a seat %s gets its events from the start",
    async (when) => {
      const world = createWorld();
      const [ann] = await world.lobby({}, ["Ann"]);
      await world.host.submit(world.id, [{ type: "holdSeat" }]);
      unwrap(await ann.start());
      const [watching, other] = [world.client(), world.client()];
      const token = "t".repeat(32);
      await Promise.all([watching.enter(world.id, token), other.enter(world.id, token)]);
      if (when === "while offline") watching.wire.simulateDrop();
      unwrap(await other.join("Bo"));
      unwrap(await other.move(note(7)));
      unwrap(await ann.move(READY));
      await world.clock.advance(250);
      expect(watching.now.match.events).toEqual([
        { ...note(7), seat: 1 },
        { ...READY, seat: 0 },
      ]);
      expect(watching.received.join().match(/"goal"/g)).toHaveLength(2);
    },
  );
});
