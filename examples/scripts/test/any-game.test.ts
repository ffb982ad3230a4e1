// Each test here would pass for a game that is yet to be written: only the list names any.
import { battleship } from "battleship-rules/rulebook";
import {
  eventsSince,
  legalActionsOf,
  loadMatch,
  play,
  playBot,
  playBots,
  saveMatch,
  seededRandom,
  startMatch,
  unwrap,
  viewOf,
} from "game-rules-core";
import { createClient } from "game-rules-rooms/client";
import { createHost, memoryStore } from "game-rules-rooms/host";
import { ghostDoor } from "ghost-door/rulebook";
import { goose } from "goose-rules/rulebook";
import { Clock, Ids, Log, Random } from "nullables";
import { WebSocketServer } from "nullables/ws";
import { trumps } from "trumps-rules/rulebook";
import { describe, expect, test } from "vitest";
import { cheat } from "../src/cheat/rulebook.js";
import { goofspiel } from "../src/goofspiel/rulebook.js";
import { crazyEights } from "../src/crazy-eights/rulebook.js";
import { hearts } from "../src/hearts/rulebook.js";
import { liarsDice } from "../src/liars-dice/rulebook.js";

const rulebooks = [
  goose,
  battleship,
  trumps,
  ghostDoor,
  liarsDice,
  hearts,
  crazyEights,
  cheat,
  goofspiel,
];

describe.each(rulebooks)("$name", (rulebook) => {
  const [quickest] = Object.keys(rulebook.bots);

  test.each([...new Set(Object.values(rulebook.seats))])(
    "is played, narrated, saved, loaded and resigned by %d through its rulebook",
    (count) => {
      const names = Array.from({ length: count }, (_, seat) => `Player ${seat + 10}`);
      const setup = unwrap(rulebook.setupFor(names));
      const told = (match) =>
        rulebook.narrate(eventsSince(match, 0, "spectator"), { setup, names });
      const reloaded = (match) =>
        unwrap(loadMatch(JSON.parse(JSON.stringify(saveMatch(match))), rulebook));
      const finished = (match) =>
        playBots(
          match,
          names.map(() => rulebook.bots[quickest]),
          seededRandom(2),
        );

      const start = startMatch(rulebook.create(setup), { seed: 3 });
      const bot = rulebook.bots[rulebook.defaultBot];
      const begun = unwrap(playBot(start, start.turn.seats[0], bot, seededRandom(1)));
      const whole = finished(begun);
      expect(whole.turn.kind).toBe("over");
      expect(told(finished(reloaded(begun)))).toEqual(told(whole));
      expect(told(whole).join()).toContain(names[0]);
      expect(told(whole).join()).not.toMatch(/undefined|NaN|\[object/);

      let left = begun;
      for (let seat = count - 1; left.turn.kind !== "over"; seat--)
        left = unwrap(play(left, seat, { type: "resign" }));
      // These games cannot go on with a player missing, so they end when the first resigns.
      const winners = [hearts, cheat].includes(rulebook) ? [...names.keys()].slice(0, -1) : [0];
      expect(reloaded(left).turn.winners).toEqual(count === 1 ? [] : winners);
      expect(
        told(left)
          .slice(told(begun).length - 1)
          .join(),
      ).toContain(names.at(-1));
    },
  );

  test("runs in a room", async () => {
    const [clock, ids, log] = [Clock.createNull(), Ids.createNull(), Log.createNull()];
    const errors = log.trackEntries();
    const host = createHost({
      rulebooks,
      store: memoryStore(),
      clock,
      ids,
      log,
      random: Random.createNull({ seed: 1 }),
      botPaceMs: 0,
    });
    const server = WebSocketServer.createNull({ clock });
    server.onConnection(host.accept);
    const ann = createClient({ connect: () => server.simulateConnection(), clock, ids });
    const id = unwrap(await ann.open({ game: rulebook.name, name: "Ann" }));
    for (let seat = 1; seat < rulebook.seats.min; seat++) unwrap(await ann.addBot(quickest));
    unwrap(await ann.start());

    const random = seededRandom(1);
    while (ann.getSnapshot().room.phase === "playing") {
      const { turn, view } = ann.getSnapshot().match;
      if (turn.seats.includes(0)) {
        const { match } = await host.read(id);
        const asked = { seat: 0, legalActions: () => legalActionsOf(match, 0) };
        unwrap(await ann.move(rulebook.bots[quickest](view, random, asked)));
      }
      await clock.advance(50);
    }
    const { match } = await host.read(id);
    expect(ann.getSnapshot().match.view).toEqual(viewOf(match, 0));
    expect(ann.getSnapshot().match.events).toEqual(eventsSince(match, 0, 0));
    expect(errors.data).toEqual([]);
  });
});
