import { rulesets, seededRandom } from "battleship-rules";
import { bots } from "battleship-rules/bots";
import { expect, test } from "vitest";
import { LEVELS, RULESETS } from "../src/choices.js";
import * as responses from "../src/http/responses.js";
import { describeOnBoth } from "./databases.js";
import { expectProblem, openApp, ship } from "./servers.js";

test("every rule set and level of the package is on offer", () => {
  expect([RULESETS, LEVELS]).toEqual([Object.keys(rulesets), Object.keys(bots)]);
});

describeOnBoth((database) => {
  const open = async () => openApp(await database());

  test("two players go from an empty server to the leaderboard", async () => {
    const server = await open();
    const { game, first, second, targets } = await server.deployed();
    await server.fireAt(game, first, targets.slice(0, -1));
    const last = await server.must(`${game}/turn`, first, { type: "fire", at: targets.at(-1) });

    expect(last).toMatchObject({ status: "over", turn: 30, currentPlayer: null, winner: first.id });
    expect(last.lastTurn).toMatchObject({ at: targets.at(-1), result: "sunk" });
    expect(last.events.map(({ type }) => type)).toEqual(["fired", "won"]);
    expect((await server.get("/leaderboard")).body).toEqual({
      players: [
        { id: first.id, name: expect.any(String), win: 1, lost: 0, score: 1 },
        { id: second.id, name: expect.any(String), win: 0, lost: 1, score: -1 },
      ],
      next: null,
    });
    expectProblem(await server.post(`${game}/resign`, first), 409, "game-over");
  });

  test.each([
    ["standard", "random"],
    ["classic", "hunter"],
    ["russian", "expert"],
    ["salvo", "hunter"],
  ])("a %s game against the %s bot is answered move by move", async (rules, bot) => {
    const server = await open();
    const ann = await server.newPlayer("Ann");
    const game = await server.newGame(ann, { rules, bot });
    const random = seededRandom(2);
    let { body: now } = await server.get(game, ann);
    expect(now.board).toMatchObject({ rules: rulesets[rules], ready: [false, true] });

    const told = [];
    while (now.status !== "over") {
      expect(now.currentPlayer).toBe(ann.id);
      now = await server.must(`${game}/turn`, ann, bots.hunter(now.board, random));
      expect(responses.changedGame.parse(now)).toEqual(now);
      told.push(...now.events.filter(({ type }) => type === "fired").map(({ shot }) => shot));
    }
    expect(told).toEqual(now.board.shots);
    const { players } = (await server.get("/leaderboard")).body;
    expect(players.map(({ score }) => score)).toEqual([1, -1]);
    expect(players[0].id).toBe(now.winner);
    expect(players.find(({ id }) => id !== ann.id)).toMatchObject({ id: now.players[1], bot });
  });

  test("nobody takes both seats, a third seat, or a bot's", async () => {
    const server = await open();
    const [ann, bo, cy] = await Promise.all(["Ann", "Bo", "Cy"].map(server.newPlayer));
    const game = await server.newGame(ann);
    expectProblem(await server.post(`${game}/join`, ann), 409, "already-seated");
    const joined = await server.must(`${game}/join`, bo);
    expect(joined).toMatchObject({ players: [ann.id, bo.id], board: { viewer: 1 } });
    expectProblem(await server.post(`${game}/join`, bo), 409, "already-seated");
    expectProblem(await server.post(`${game}/join`, cy), 409, "game-full");
    const solo = await server.newGame(ann, { bot: "random" });
    expectProblem(await server.post(`${solo}/join`, cy), 409, "game-full");
  });

  test("a resignation is ranked, unless nobody had joined", async () => {
    const server = await open();
    const { game, ann, bo } = await server.seated();
    const lonely = await server.newGame(ann);
    expect(await server.must(`${lonely}/resign`, ann)).toMatchObject({
      status: "over",
      winner: null,
    });
    expectProblem(await server.post(`${lonely}/join`, bo), 409, "game-over");
    await server.must(`${game}/resign`, bo);
    expect(await server.ranking()).toEqual([
      [ann.id, 1, 0],
      [bo.id, 0, 1],
    ]);
  });

  test("a refusal of the rules keeps its code and details, and changes nothing", async () => {
    const server = await open();
    const { game, ann } = await server.seated();
    const { etag } = await server.get(game, ann);
    const deploy = (...ships) => server.post(`${game}/turn/deploy`, ann, { ships });
    const touching = await deploy(ship("A1", 5), ship("A2", 4));
    expectProblem(touching, 422, "ships-touch");
    expect(touching.body.ship).toBe(1);
    expectProblem(await deploy(ship("A1", 5), ship("A1", 4)), 422, "ships-overlap");
    expectProblem(await deploy(ship("J1", 5)), 422, "ship-off-board");
    expectProblem(await deploy(ship("A1", 9)), 422, "ship-not-in-fleet");
    expectProblem(await server.post(`${game}/turn/fire`, ann, { at: "A1" }), 409, "wrong-phase");
    expect((await server.get(game, ann)).etag).toBe(etag);
    await server.must(`${game}/turn/deploy`, ann, { random: true });
    const again = await server.post(`${game}/turn/deploy`, ann, { random: true });
    expectProblem(again, 409, "fleet-complete");

    const firing = await server.deployed();
    const fire = (player, at) => server.post(`${firing.game}/turn/fire`, player, { at });
    expectProblem(await fire(firing.second, "A1"), 409, "not-your-turn");
    expectProblem(await fire(firing.first, "Z9"), 422, "off-board");
    await fire(firing.first, firing.targets[0]);
    expectProblem(await fire(firing.first, firing.targets[0]), 409, "already-fired");
  });

  test("clearing takes back one's own ships, and leaves the other fleet alone", async () => {
    const server = await open();
    const { game, ann, bo } = await server.seated();
    await server.must(`${game}/turn/deploy`, bo, { ships: [ship("C3", 5)] });
    await server.must(`${game}/turn/deploy`, ann, { ships: [ship("A1", 5)] });
    const { board, events } = await server.must(`${game}/turn`, ann, { type: "clear" });
    expect([board.fleets[0], events]).toEqual([[], [{ type: "cleared", seat: 0 }]]);
    expect((await server.get(game, bo)).body.board.fleets[1]).toHaveLength(1);
  });

  test("a shot sent while the bot thinks waits for its reply", async () => {
    const random = seededRandom(3);
    const runBot = ({ view }) => new Promise(setImmediate).then(() => bots.hunter(view, random));
    const server = await openApp(await database(), { runBot });
    const ann = await server.newPlayer("Ann");
    const game = await server.newGame(ann, { rules: "classic", bot: "hunter" });
    const { turn } = await server.must(`${game}/turn/deploy`, ann, { random: true });
    await Promise.all(["A1", "B2", "C3"].map((at) => server.fireAt(game, ann, [at])));
    expect((await server.get(game)).body.turn).toBe(turn + 6);
  });

  test("a random fleet replaces the ships placed so far", async () => {
    const server = await open();
    const { game, ann } = await server.seated();
    await server.must(`${game}/turn/deploy`, ann, { ships: [ship("A1", 5)] });
    const { board, events } = await server.must(`${game}/turn/deploy`, ann, { random: true });
    expect([board.ready, board.fleets[0].length]).toEqual([[true, false], 10]);
    expect(events.map(({ type }) => type)).toEqual([...Array(10).fill("deployed"), "ready"]);
  });

  test("lists are paged, filtered and ordered", async () => {
    const server = await open();
    const walk = async (next, list) => {
      const items = [];
      while (next !== null) {
        const { body } = await server.get(next);
        expect([1, 2]).toContain(body[list].length);
        items.push(...body[list]);
        next = body.next;
      }
      return items;
    };
    const [players, waiting] = [[], []];
    for (const name of "abcde") {
      await server.clock.advance(1);
      players.push(await server.newPlayer(name));
      waiting.unshift(await server.newGame(players[0]));
    }
    const [a, b, c, d, e] = players;
    for (const [winner, loser] of [c, c, b, d].map((player, index) => [
      player,
      [a, a, a, b][index],
    ])) {
      const game = await server.newGame(winner);
      await server.must(`${game}/join`, loser);
      await server.must(`${game}/resign`, loser);
    }

    const ids = (items) => items.map(({ id }) => id);
    expect(ids(await walk("/player?limit=2", "players"))).toEqual(ids([e, d, c, b, a]));
    expect(ids(await walk("/leaderboard?limit=2", "players"))).toEqual(ids([c, d, b, e, a]));
    const found = await walk("/game?limit=2&status=waiting", "games");
    expect(found.map(({ gameID }) => `/game/${gameID}`)).toEqual(waiting);
    const all = await walk("/game?limit=2", "games");
    expect([all.length, new Set(all.map(({ gameID }) => gameID)).size]).toEqual([9, 9]);
  });

  test("names are kept as text", async () => {
    const server = await open();
    const names = ["'); drop table players; --", "<b>&amp;", "007", "Zoë 👩‍🚀", "🚢".repeat(64)];
    for (const name of [...names, undefined]) await server.newPlayer(name);
    const { players } = (await server.get("/player")).body;
    expect(players.map(({ name }) => name).sort()).toEqual([...names, "Anonymous"].sort());
  });

  test("an id, token or cursor that the database could choke on is only a 4xx", async () => {
    const server = await open();
    const { game, ann } = await server.seated();
    for (const id of ["nope", "%00", "%ff", "'", crypto.randomUUID(), "x".repeat(5000)]) {
      expectProblem(await server.get(`/game/${id}`), 404, "unknown-game");
      expectProblem(await server.post(`/game/${id}/join`, ann), 404, "unknown-game");
      expectProblem(await server.get(`${game}/player/${id}`), 404, "unknown-player");
    }
    for (const after of ["%00", `${2 ** 31}_0_${ann.id}`, `0.5_0_${ann.id}`, "0_0_%00"]) {
      expectProblem(await server.get(`/leaderboard?after=${after}`), 400, "invalid-request");
    }
    expectProblem(await server.get(game, { token: "'\u00ff" }), 401, "unknown-token");
    expect((await server.get(`/game/${game.slice(6).toUpperCase()}/`)).status).toBe(200);
  });

  test("the last move and the ranking are stored together or not at all", async () => {
    const server = await open();
    const { game, ann, bo } = await server.seated();
    const rename = (from, to) =>
      server.db.schema.alterTable("players").renameColumn(from, to).execute();
    await rename("lost", "mislaid");
    expectProblem(await server.post(`${game}/resign`, ann), 503, "database-unavailable");
    await rename("mislaid", "lost");

    expect((await server.get(game)).body.status).toBe("playing");
    await server.must(`${game}/resign`, ann);
    expect(await server.ranking()).toEqual([
      [bo.id, 1, 0],
      [ann.id, 0, 1],
    ]);
  });
});
