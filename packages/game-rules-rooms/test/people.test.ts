import { unwrap } from "game-rules-core";
import { WebStorage } from "nullables/browser";
import { describe, expect, test } from "vitest";
import { describeNotice, logLines } from "../src/client/index.js";
import { timeline } from "../src/client/story.js";
import { memoryStore } from "../src/host/index.js";
import { createCluster } from "./cluster.js";
import { note, READY, RESIGN, ROLL, secrets } from "./games.js";
import {
  codeOf,
  createWorld,
  namesSeenBy,
  noticesSeenBy,
  typesSeenBy,
  unreliable,
} from "./world.js";

const THREE = ["Ann", "Bo", "Cy"];
const LONG_GAME = { goal: 1000 };

/** Closes a tab, and gives a function that opens it again. */
async function closeTab(world, person) {
  const { token } = person.now;
  person.close();
  await world.clock.advance(0);
  return async () => {
    unwrap(await person.enter(world.id, token));
    await world.clock.advance(0);
  };
}

describe("an opener who is away from the lobby", () => {
  test("is stood in for after a minute by the next who is there, until they are back", async () => {
    const world = createWorld();
    const [ann, bo, cy] = await world.lobby({}, THREE);
    const reopen = await closeTab(world, ann);
    await closeTab(world, bo);
    await world.clock.advance(59_999);
    expect(await codeOf(cy.addBot())).toBe("not-the-opener");
    await world.clock.advance(1);
    expect([cy.now.room.opener, noticesSeenBy(cy).at(-1)]).toEqual([2, "leads Cy"]);
    unwrap(await cy.addBot());
    await reopen();
    expect([cy.now.room.opener, noticesSeenBy(cy).at(-1)]).toEqual([0, "leads Ann"]);
    expect(await codeOf(cy.start())).toBe("not-the-opener");
  });

  test("does not hold up somebody who comes long after", async () => {
    const world = createWorld();
    const [ann] = await world.lobby({ awaySeconds: 20 }, ["Ann"]);
    await closeTab(world, ann);
    await world.clock.advance(300_000);
    const bo = world.client();
    await bo.enter(world.id);
    unwrap(await bo.join("Bo"));
    unwrap(await bo.start());
    expect(namesSeenBy(bo)).toEqual(["Ann", "Bo"]);
  });
});

test("when the opener has left a match, its end says who is in charge", async () => {
  const [ann, bo] = await createWorld().playing({ absence: "resign" });
  unwrap(await ann.leave());
  await bo.legalActions();
  expect(noticesSeenBy(bo).slice(2)).toEqual(["left Ann", "leads Bo"]);
});

describe("a player who is away", () => {
  test("counts as having left after awaySeconds, and gets the seat back by connecting", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ awaySeconds: 20, options: LONG_GAME });
    const reopen = await closeTab(world, bo);
    expect(ann.now.room.seats[1].deadline).toBe(world.clock.now() + 20_000);
    unwrap(await ann.move(READY));
    await world.clock.advance(19_999);
    expect(typesSeenBy(ann)).toEqual(["ready"]);
    await world.clock.advance(1);
    unwrap(await ann.move(ROLL));
    await world.clock.advance(1000);
    unwrap(await ann.move(ROLL));
    await reopen();
    await world.clock.advance(60_000);
    unwrap(await bo.move(ROLL));
    const told = ["gone Bo", "botMoved Bo", "botMoved Bo", "returned Bo"];
    expect([noticesSeenBy(ann).slice(2), noticesSeenBy(bo).slice(2)]).toEqual([told, told]);
  });

  test("resigns, if the room says so", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ awaySeconds: 20, absence: "resign" });
    await closeTab(world, bo);
    await world.clock.advance(20_000);
    expect(ann.now.match.turn.winners).toEqual([0]);
  });

  test("is not charged while the only others were a dead host's", async () => {
    const { client, done, clock, outage } = createCluster({});
    const [ann, bo] = [client(), client()];
    const id = unwrap(await done(ann.open({ game: "secrets", name: "Ann", awaySeconds: 100 })));
    await done(
      bo
        .enter(id)
        .then(() => bo.join("Bo"))
        .then(ann.start),
    );
    const { token } = ann.getSnapshot();
    bo.close();
    await clock.advance(5000);
    await Promise.all([outage(2000), ann.close()]);
    await clock.advance(150_000);
    unwrap(await done(ann.enter(id, token)));
    await clock.advance(90_000);
    expect(ann.getSnapshot().room.seats[1].gone).toBe(false);
    await clock.advance(11_000);
    expect(ann.getSnapshot().room.seats[1].gone).toBe(true);
  });

  test("is not charged for the time in which nobody was there", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ awaySeconds: 20 });
    await closeTab(world, bo);
    await world.clock.advance(15_000);
    const reopen = await closeTab(world, ann);
    await world.clock.advance(600_000);
    await reopen();
    await world.clock.advance(4999);
    expect(ann.now.room.seats.map(({ left }) => left)).toEqual([false, false]);
    await world.clock.advance(1);
    expect(ann.now.room.seats.map(({ left }) => left)).toEqual([false, true]);
  });

  test("is waited for in a room with no such option", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing();
    await closeTab(world, bo);
    await world.clock.advance(600_000);
    expect([typesSeenBy(ann), ann.now.room.seats[1].left]).toEqual([[], false]);
  });

  test("stays gone if they chose to leave", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ awaySeconds: 20 });
    unwrap(await bo.leave());
    await (
      await closeTab(world, bo)
    )();
    expect(ann.now.room.seats[1].left).toBe(true);
  });
});

describe("time in which no host could take a move", () => {
  const timeLeft = (world, { now }) => now.room.seats[1].deadline - world.clock.now();

  async function restart(world, downMs) {
    await world.host.close();
    await world.clock.advance(downMs);
    world.startHost();
  }

  test.each([
    [30, 20_000, 30_000],
    [10, 9000, 10_000],
    [600, 590_000, 30_000],
    [600, 100_000, 500_000],
  ])("is not charged: of %i s, %i ms were used, and %i are left", async (seconds, used, left) => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ turnSeconds: seconds, absence: "resign" });
    unwrap(await ann.move(READY));
    await world.clock.advance(used);
    await restart(world, 700_000);
    bo.checkConnection();
    await world.clock.advance(0);
    expect([timeLeft(world, bo), noticesSeenBy(bo).at(-1)]).toEqual([left, "outage null"]);
    await world.clock.advance(left - 1);
    unwrap(await bo.move(READY));
  });

  test("nor if nobody comes back before the host looks", async () => {
    const world = createWorld();
    const people = await world.playing({ turnSeconds: 30, absence: "resign" });
    for (const person of people) person.close();
    await restart(world, 40_000);
    await world.clock.advance(29_999);
    expect((await world.host.read(world.id)).match.turn.kind).toBe("players");
    await world.clock.advance(1);
    expect((await world.host.read(world.id)).match.turn.kind).toBe("over");
  });

  test.each(["fails", "hangs"])("nor while the database %s", async (how) => {
    const database = unreliable();
    const world = createWorld({ store: database.store });
    const [ann, bo] = await world.playing({ turnSeconds: 30, absence: "resign" });
    unwrap(await ann.move(READY));
    let wake;
    if (how === "fails") database.down = true;
    else database.hung = new Promise((resolve) => (wake = resolve));
    await world.clock.advance(40_000);
    database.down = false;
    wake?.();
    await world.clock.advance(25_000);
    unwrap(await bo.move(READY));
  });

  test("nor on a store that cannot tell how long that was", async () => {
    const { aliveUntil, find, ...store } = memoryStore();
    const world = createWorld({ store });
    const [, bo] = await world.playing({ turnSeconds: 600, absence: "resign" });
    await restart(world, 700_000);
    bo.checkConnection();
    await world.clock.advance(0);
    expect(timeLeft(world, bo)).toBe(30_000);
  });

  test("nor if the database stumbles before the room is next looked at", async () => {
    const database = unreliable();
    const world = createWorld({ store: database.store });
    const people = await world.playing({ turnSeconds: 600 });
    const [reopen] = [await closeTab(world, people[1]), await closeTab(world, people[0])];
    await restart(world, 500_000);
    for (const down of [false, true, false]) {
      database.down = down;
      await world.clock.advance(2000);
    }
    await reopen();
    expect(timeLeft(world, people[1])).toBe(597_000);
  });

  test("nor a second time within one turn", async () => {
    const world = createWorld();
    const [ann] = await world.playing({ turnSeconds: 30, absence: "resign" });
    unwrap(await ann.move(READY));
    await restart(world, 40_000);
    await world.clock.advance(10_000);
    await restart(world, 40_000);
    await world.clock.advance(29_999);
    expect(ann.now.room.phase).toBe("playing");
    await world.clock.advance(1);
    expect(ann.now.match.turn.winners).toEqual([0]);
  });

  test("does not count as being away, though the host crashed", async () => {
    const database = unreliable();
    const world = createWorld({ store: database.store });
    const [ann, bo] = await world.playing({ awaySeconds: 20 });
    await closeTab(world, bo);
    database.down = true;
    await restart(world, 60_000);
    database.down = false;
    await world.clock.advance(15_000);
    expect([ann.now.status, ann.now.room.seats[1].left]).toEqual(["online", false]);
    await world.clock.advance(10_000);
    expect(ann.now.room.seats[1].left).toBe(true);
  });
});

test("a first move is worth as many turns as the rulebook says, hidden steps and all", async () => {
  const world = createWorld({ rulebooks: [{ ...secrets, firstMoveTurns: 4 }] });
  const [ann, bo] = await world.playing({ turnSeconds: 10, absence: "resign" });
  unwrap(await ann.move(note(1)));
  await world.clock.advance(39_999);
  unwrap(await ann.move(READY));
  unwrap(await bo.move(READY));
  expect(bo.now.room.seats[0].deadline).toBe(world.clock.now() + 10_000);
});

describe("an agreed rematch", () => {
  async function over(names, opening) {
    const world = createWorld();
    const people = await world.playing({ rematch: "agreed", ...opening }, names);
    for (const person of people.slice(1)) {
      await world.clock.advance(0);
      unwrap(await person.move(RESIGN));
    }
    return [world, ...people];
  }

  test("is a vote that all can see, and begins when all want it", async () => {
    const [world, ann, bo] = await over();
    unwrap(await bo.rematch());
    unwrap(await bo.rematch());
    await world.clock.advance(0);
    expect(ann.now.room.seats.map(({ wantsRematch }) => wantsRematch)).toEqual([false, true]);
    expect(ann.now.room.phase).toBe("over");
    unwrap(await ann.rematch());
    expect(ann.now.match.number).toBe(2);
    expect(ann.now.room.seats).toMatchObject([
      { name: "Bo", colour: 1, wantsRematch: false },
      { name: "Ann", colour: 0, wantsRematch: false },
    ]);
  });

  test.each(["leaves", "closes the tab"])("begins without somebody who %s", async (how) => {
    const [world, ann, bo, cy] = await over(THREE, { awaySeconds: 20 });
    await Promise.all([ann.rematch(), bo.rematch()]);
    await (how === "leaves" ? cy.leave() : closeTab(world, cy));
    await world.clock.advance(20_000);
    expect([ann.now.match.number, namesSeenBy(ann)]).toEqual([2, ["Bo", "Ann"]]);
    expect(noticesSeenBy(ann)).toContain("unseated Cy");
  });

  test("waits 30 seconds for a closed tab", async () => {
    const [world, ann, bo] = await over();
    await closeTab(world, bo);
    unwrap(await ann.rematch());
    await world.clock.advance(29_999);
    expect(ann.now.room.vote.awaited).toEqual([1]);
    await world.clock.advance(1);
    expect([ann.now.room.vote, noticesSeenBy(ann).at(-1)]).toEqual([null, "noRematch null"]);
  });

  test("goes back to the lobby with too few", async () => {
    const [world, ann, bo] = await over();
    unwrap(await ann.rematch());
    unwrap(await bo.leave());
    await world.clock.advance(0);
    expect([ann.now.room.phase, namesSeenBy(ann), bo.now.seat]).toEqual(["lobby", ["Ann"], null]);
    expect(describeNotice(ann.now.notices.at(-1))).toBe("Too few are left for a rematch.");
  });
});

describe("reopening", () => {
  const duel = {
    ...secrets,
    name: "duel",
    seats: { min: 2, max: 2 },
    bots: { other: secrets.bots.plain },
    defaultBot: "other",
  };

  test("takes the same people to the lobby, where watchers can join, and keeps what is not given", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ turnSeconds: 30, chat: true, options: { goal: 7 } });
    const cy = world.client();
    await cy.enter(world.id);
    expect(await codeOf(ann.reopen())).toBe("not-over");
    unwrap(await bo.move(RESIGN));
    expect(await codeOf(ann.reopen({ options: { gaol: 1 } }))).toBe("invalid");
    unwrap(await ann.reopen({ turnSeconds: null }));
    unwrap(await cy.join("Cy"));
    unwrap(await ann.start());
    expect(ann.now).toMatchObject({
      room: { id: world.id, turnSeconds: null, chat: true },
      match: { number: 2, setup: { goal: 7, players: 3 } },
    });
    world.startHost();
    expect((await world.host.read(world.id)).turnSeconds).toBeNull();
  });

  test("with another game drops the options, and seats those who are there first", async () => {
    const world = createWorld({ rulebooks: [secrets, duel] });
    const [ann, bo, cy] = await world.lobby({ options: { goal: 7 } }, THREE);
    unwrap(await ann.addBot());
    await closeTab(world, bo);
    unwrap(await ann.reopen({ game: "duel" }));
    await world.clock.advance(0);
    expect([cy.now.room.options, namesSeenBy(cy)]).toEqual([null, ["Ann", "Cy"]]);
    expect(noticesSeenBy(cy).slice(-2)).toEqual(["reopened Ann", "unseated Bo"]);
  });

  test("gives a bot a level that the new game has", async () => {
    const [ann] = await createWorld({ rulebooks: [secrets, duel] }).lobby({}, ["Ann"]);
    unwrap(await ann.addBot());
    unwrap(await ann.reopen({ game: "duel" }));
    expect(ann.now.room.seats[1].bot).toBe("other");
  });
});

describe("the door", () => {
  test("somebody who is removed is told, and stays out until the opener readmits them", async () => {
    const world = createWorld();
    const [ann, bo] = await world.lobby();
    const { token } = bo.now;
    unwrap(await ann.remove("Bo"));
    await bo.enter(world.id, token);
    expect([bo.now.removed, noticesSeenBy(bo).at(-1)]).toEqual([true, "removed Bo"]);
    expect(await codeOf(bo.join("Bob"))).toBe("removed");
    unwrap(await ann.reopen({ chat: true }));
    expect([await codeOf(bo.join("Bob")), ann.now.room.removed]).toEqual(["removed", ["Bo"]]);
    expect(await codeOf(ann.readmit("Cy"))).toBe("no-such-player");
    unwrap(await ann.readmit("Bo"));
    unwrap(await bo.join("Bob"));
    expect([ann.now.removed, bo.now.removed]).toEqual([false, false]);
  });

  test("a lock keeps newcomers out, and lifts when nobody is left to lift it", async () => {
    const world = createWorld();
    const [ann] = await world.lobby({}, ["Ann"]);
    const bo = world.client();
    unwrap(await ann.lock(true));
    await bo.enter(world.id);
    expect([await codeOf(bo.join("Bo")), bo.now.room.joinable]).toEqual(["room-locked", false]);
    unwrap(await ann.leave());
    unwrap(await bo.join("Bo"));
  });

  test("watchers make way for somebody who may have come for a free seat", async () => {
    const world = createWorld({ limits: { watchers: 2 } });
    await world.lobby();
    const watchers = [world.client(), world.client(), world.client()];
    for (const watcher of watchers) unwrap(await watcher.enter(world.id));
    unwrap(await watchers[2].join("Cy"));
    expect(watchers.map(({ now }) => now.error?.code)).toEqual([
      "room-crowded",
      undefined,
      undefined,
    ]);
  });
});

describe("two tabs that share a storage", () => {
  test("are one person, whose seat a reload keeps", async () => {
    const world = createWorld();
    const [ann] = await world.lobby({}, ["Ann"]);
    const storage = WebStorage.createNull();
    const tabs = [0, 1, 2].map(() => world.client({ storage }));
    await Promise.all([tabs[0].enter(world.id), tabs[1].enter(world.id)]);
    unwrap(await tabs[0].join("Bo"));
    expect(await codeOf(tabs[1].join("Bob"))).toBe("already-seated");
    unwrap(await tabs[1].join("bo"));
    await tabs[2].enter(world.id);
    expect(tabs.map(({ now }) => now.seat)).toEqual([1, 1, 1]);
    expect(namesSeenBy(ann)).toEqual(["Ann", "Bo"]);
  });

  test("have the token under rooms.v1 before the join is sent", async () => {
    const world = createWorld();
    await world.lobby({}, ["Ann"]);
    const storage = WebStorage.createNull();
    const bo = world.client({ storage });
    await bo.enter(world.id);
    const joined = bo.join("Bo");
    const kept = storage.get(`rooms.v1.${world.id}`);
    await joined;
    expect(kept).toBe(bo.now.token);
    expect(kept).toHaveLength(64);
  });
});

describe("a log", () => {
  const logOf = ({ now }, phrases) =>
    timeline(now).flatMap((part) =>
      "notice" in part ? describeNotice(part.notice, phrases) : secrets.narrate(part.events),
    );

  test("tells a stand-in's move from the player's own, each viewer's own way, after a reload too", async () => {
    const world = createWorld();
    const [ann, bo] = await world.playing({ turnSeconds: 10, options: LONG_GAME });
    unwrap(await ann.move(note(1)));
    unwrap(await ann.move(READY));
    await world.clock.advance(10_000);
    unwrap(await ann.move(ROLL));
    unwrap(await ann.leave());
    await world.clock.advance(0);
    const after = ["ready", "Bo ran out of time.", "A bot moves for Bo.", "ready", "roll", "die"];
    const whole = (...hidden) => ["Ann joined.", "Bo joined.", ...hidden, ...after, "Ann left."];
    expect([logOf(ann), logOf(bo)]).toEqual([whole("note"), whole()]);
    await (
      await closeTab(world, ann)
    )();
    bo.wire.simulateDrop();
    await world.clock.advance(250);
    expect([logOf(ann), logOf(bo)]).toEqual([whole("note"), whole()]);
    expect(logOf(bo, { left: (name) => `${name} è uscita.` }).at(-1)).toBe("Ann è uscita.");
  });

  test("as lines, keeps a time-out with its move, and leaves out what has no words", async () => {
    const world = createWorld();
    const [ann] = await world.playing({ turnSeconds: 10, options: LONG_GAME });
    unwrap(await ann.move(READY));
    await world.clock.advance(10_000);
    unwrap(await ann.move(ROLL));
    const lines = logLines(ann.now, secrets.narrate, { joined: () => "" });
    expect(lines).toEqual([
      "ready",
      "Bo ran out of time. A bot moves for Bo. ready",
      "roll",
      "die",
    ]);
  });

  test("says nothing of a stand-in's hidden move", async () => {
    const world = createWorld({ runBot: () => note(5) });
    const [ann, bo] = await world.playing();
    unwrap(await bo.leave());
    await world.clock.advance(0);
    const heard = ann.received.length;
    await world.clock.advance(5000);
    expect([bo.now.match.view.note, ann.received.length]).toEqual([5, heard]);
  });

  test("begins afresh with each match", async () => {
    const [ann, bo] = await createWorld().playing();
    unwrap(await bo.move(RESIGN));
    unwrap(await ann.reopen());
    expect(logOf(ann)).toEqual(["Ann reopened the room."]);
  });
});
