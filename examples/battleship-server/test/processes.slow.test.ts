// The built program, in processes of its own.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { describeOnBoth } from "./databases.js";
import { MAIN, ship, startProgram } from "./servers.js";

/** A second process on a SQLite file is refused, so there the two are the same. */
function twoInstances(url) {
  const one = startProgram(url);
  return Promise.all([one, url.startsWith("postgres") ? startProgram(url) : one]);
}

describeOnBoth((database) => {
  test("of twenty copies of a request, on one instance or two, one takes effect", async () => {
    const [one, two] = await twoInstances(await database());
    for (const instances of [[one], [one, two]]) {
      const race = async (path, playerOf, json) => {
        const replies = await Promise.all(
          Array.from({ length: 20 }, (_, index) =>
            instances[index % instances.length].post(path, playerOf(index), json),
          ),
        );
        expect(replies.filter(({ status }) => status !== 409 && status !== 422)).toMatchObject([
          { status: 200 },
        ]);
        return replies.find(({ ok }) => ok).body;
      };

      const crowd = await Promise.all(Array.from({ length: 21 }, () => one.newPlayer()));
      const open = await one.newGame(crowd[20]);
      const { players } = await race(`${open}/join`, (index) => crowd[index]);
      await race(`${open}/turn/deploy`, () => crowd[20], { ships: [ship("A1", 2)] });
      await race(`${open}/turn/deploy`, () => crowd[20], { random: true });
      expect((await two.get(open)).body.players).toEqual(players);

      const { game, first, second, targets } = await one.deployed();
      await race(`${game}/turn/fire`, () => first, { at: targets[0] });
      await two.fireAt(game, first, targets.slice(1, -1));
      await race(`${game}/turn/fire`, () => first, { at: targets.at(-1) });
      expect((await two.get(game)).body.turn).toBe(targets.length);
      const scoreOf = async ({ id }) => (await two.get(`${game}/player/${id}`)).body.score;
      expect([await scoreOf(first), await scoreOf(second)]).toEqual([1, -1]);
    }

    // Two different moves at once must both take effect.
    const { game, ann, bo } = await one.seated();
    const deploy = (server, player) => server.must(`${game}/turn/deploy`, player, { random: true });
    await Promise.all([deploy(one, ann), deploy(two, bo)]);
    expect((await one.get(game)).body.board.phase).toBe("fire");
  });

  test("after kill -9 in mid-play, every acknowledged move is there and play goes on", async () => {
    const url = await database();
    const before = await startProgram(url);
    const games = await Promise.all(Array.from({ length: 5 }, () => before.deployed()));
    const acknowledged = games.map(() => 0);
    await Promise.allSettled(
      games.map(async ({ game, first, targets }, index) => {
        for (const at of targets.slice(0, -1)) {
          await before.fireAt(game, first, [at]);
          if (++acknowledged[index] === 10) void before.stop("SIGKILL");
        }
      }),
    );
    expect(Math.max(...acknowledged)).toBeGreaterThanOrEqual(10);
    expect(await before.stop("SIGKILL")).toBeNull();

    const after = await startProgram(url);
    for (const [index, { game, first, targets }] of games.entries()) {
      const { turn } = (await after.get(game)).body;
      expect([0, 1]).toContain(turn - acknowledged[index]);
      await after.fireAt(game, first, targets.slice(turn));
      expect((await after.get(game)).body.winner).toBe(first.id);
    }
  });

  test("on SIGTERM it ends the streams, answers the request under way, and exits with 0", async () => {
    const server = await startProgram(await database());
    const stream = await server.listen((await server.seated()).game);
    await stream.next();
    await server.get("/"); // Leaves an idle connection open.
    const headers = { "content-type": "application/json", expect: "100-continue" };
    const slow = request(`${server.url}/player/create`, { method: "POST", headers });
    await once(slow, "continue");
    const stopped = server.stop("SIGTERM");
    await expect.poll(server.output, { timeout: 60_000 }).toContain("stopping");
    expect(await stream.next()).toBeUndefined();
    const [response] = await once(slow.end('{"name":"Ann"}'), "response");
    expect([response.resume().statusCode, response.headers.connection]).toEqual([201, "close"]);
    expect(await stopped).toBe(0);
    expect(server.output()).toContain("stopped");
  });

  test("a move on one instance reaches a stream on another", async () => {
    const [one, two] = await twoInstances(await database());
    const { game, first, second, targets } = await one.deployed();
    const stream = await two.listen(game, second);
    await stream.next();
    await one.fireAt(game, first, [targets[0]]);
    expect((await stream.next()).events).toMatchObject([{ shot: { at: targets[0] } }]);
  });

  test("a worker's reply comes with the move that it answers", async () => {
    const server = await startProgram(await database());
    const ann = await server.newPlayer("Ann");
    const game = await server.newGame(ann, { rules: "classic", bot: "expert" });
    await server.must(`${game}/turn/deploy`, ann, { random: true });
    const { events } = await server.must(`${game}/turn/fire`, ann, { at: "A1" });
    expect(events.map(({ shot }) => shot.seat)).toEqual([0, 1]);
    expect(server.output()).not.toContain("failed");
  });

  test("two bots finish a game over HTTP", async () => {
    const server = await startProgram(await database());
    const bot = (...args) =>
      promisify(execFile)(
        process.execPath,
        [fileURLToPath(MAIN), "bot", "--url", server.url, ...args],
        { env: {} },
      );
    const outputs = await Promise.all([bot("--name", "Ann"), bot("--name", "Bo", "--join")]);
    const [best, worst] = (await server.get("/leaderboard")).body.players;
    expect([best.score, worst.score]).toEqual([1, -1]);
    expect(outputs[best.name === "Ann" ? 0 : 1].stdout).toContain("You won the battle.");
    expect(outputs[best.name === "Ann" ? 1 : 0].stdout).toContain(`${best.name} won the battle.`);
  });
});
