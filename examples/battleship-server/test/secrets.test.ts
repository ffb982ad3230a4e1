import { sql } from "kysely";
import { Ids } from "nullables";
import { expect, test } from "vitest";
import { describeOnBoth } from "./databases.js";
import { expectProblem, openApp, ship } from "./servers.js";

const classicFleet = (column) => [5, 4, 3, 3, 2].map((length, y) => ship({ x: column, y }, length));

describeOnBoth((database) => {
  const open = async (overrides) => openApp(await database(), overrides);

  test("only a seat's own token acts for it", async () => {
    const server = await open();
    const { game, first } = await server.deployed();
    const stranger = await server.newPlayer("Cy");
    const [{ token_hash }] = await server.db.selectFrom("players").select("token_hash").execute();
    for (const [path, json] of [
      ["/resign"],
      ["/turn", { type: "resign" }],
      ["/turn/deploy", { random: true }],
      ["/turn/fire", { at: "A1" }],
    ]) {
      const attempt = (player) => server.post(game + path, player, json);
      expectProblem(await attempt(undefined), 401, "token-required");
      expectProblem(await attempt({ token: first.id }), 401, "unknown-token");
      expectProblem(await attempt({ token: token_hash }), 401, "unknown-token");
      expectProblem(await attempt(stranger), 403, "not-a-player");
    }
    const toss = await server.post(`${game}/turn`, first, { type: "toss", first: 0 });
    expectProblem(toss, 400, "invalid-request");
    expectProblem(await server.post("/game/create", { token: "x" }), 401, "unknown-token");
    expect((await server.get(game, stranger)).body).toEqual((await server.get(game)).body);
  });

  test("nothing that others see depends on where, or in how many steps, a fleet is placed", async () => {
    async function seenByOthers(column, dither) {
      const server = await open({ ids: Ids.createNull() });
      const { game, ann, bo } = await server.seated({ rules: "classic" });
      const seen = [];
      const look = async () => {
        for (const path of [game, `${game}/player/${bo.id}`, "/game", "/player"]) {
          seen.push(await server.get(path, ann), await server.get(path));
        }
      };
      const fleet = classicFleet(column);
      for (let round = 0; round < dither; round++) {
        await server.must(`${game}/turn/deploy`, bo, { ships: fleet.slice(0, 2) });
        await server.must(`${game}/turn`, bo, { type: "clear" });
      }
      if (dither) await server.must(`${game}/turn/deploy`, bo, { ships: [fleet.shift()] });
      await look();
      await server.must(`${game}/turn/deploy`, bo, { ships: fleet });
      seen.push(await server.post(`${game}/turn/deploy`, ann, { ships: classicFleet(0) }));
      for (const at of ["J9", "J10"]) {
        await server.post(`${game}/turn/fire`, bo, { at });
        seen.push(await server.post(`${game}/turn/fire`, ann, { at }));
        await look();
      }
      expect((await server.get(game)).body.turn).toBeGreaterThan(2);
      return [seen, server.logged.data];
    }
    expect(await seenByOthers(4, 3)).toEqual(await seenByOthers(0, 0));
  });

  test("a player's fleet is shown to them, and to all once the game is over", async () => {
    const server = await open();
    const { game, first, second } = await server.deployed();
    const ships = async (viewer) =>
      (await server.get(`${game}/player/${first.id}`, viewer)).body.fleet.length;
    expect([await ships(first), await ships(second), await ships()]).toEqual([10, 0, 0]);
    await server.must(`${game}/resign`, second);
    expect(await ships()).toBe(10);
  });

  test("a token is in no table, log line or later reply, wherever it is sent", async () => {
    const server = await open();
    const { game, ann } = await server.seated();
    const shown = [
      await server.get(`/game/${ann.token}`, ann),
      await server.get(`/${ann.token}`),
      await server.get(`/player?after=${ann.token}`),
      await server.get(game, undefined, { authorization: ann.token }),
      await server.post(`${game}/turn/fire`, ann, { at: ann.token }),
      await server.post(`${game}/resign`, ann),
      await server.get("/leaderboard"),
      await server.db.selectFrom("players").selectAll().execute(),
      server.logged.data,
    ];
    expect(JSON.stringify(shown)).not.toContain(ann.token);
  });

  test("If-None-Match gives 304 until the requester has something new to see", async () => {
    const server = await open();
    const [ann, bo] = [await server.newPlayer("Ann"), await server.newPlayer("Bo")];
    const game = await server.newGame(ann);
    let { etag } = await server.get(game, ann);
    const poll = async (viewer) => {
      const response = await server.get(game, viewer, { "if-none-match": `"x", W/${etag}` });
      etag = response.etag;
      return response.status;
    };
    expect(await poll(ann)).toBe(304);
    await server.must(`${game}/join`, bo);
    expect([await poll(ann), await poll(ann)]).toEqual([200, 304]);
    await server.must(`${game}/turn/deploy`, bo, { ships: [ship("A1", 5)] });
    expect(await poll(ann)).toBe(304);
    await server.must(`${game}/turn/deploy`, bo, { random: true });
    expect([await poll(ann), await poll(undefined)]).toEqual([200, 200]);
  });

  test("If-Match ignores the opponent's hidden steps, and refuses a move sent again", async () => {
    const server = await open();
    const { game, ann, bo } = await server.seated();
    const { etag } = await server.get(game, ann);
    const ships = [ship("A1", 5)];
    const deploy = () => server.post(`${game}/turn/deploy`, ann, { ships }, { "if-match": etag });
    await server.must(`${game}/turn/deploy`, bo, { ships });
    expect((await deploy()).etag).toBe((await server.get(game, ann)).etag);
    await server.must(`${game}/turn`, ann, { type: "clear" });
    expectProblem(await deploy(), 412, "stale-revision");
  });

  test("a condition is judged only for a player, and may name a proxy's form of the tag", async () => {
    const server = await open();
    const { game, ann } = await server.seated();
    const clear = (player, headers) =>
      server.post(`${game}/turn`, player, { type: "clear" }, headers);
    const stranger = await server.newPlayer("Cy");
    expectProblem(await clear(stranger, { "if-match": '"0-0"' }), 403, "not-a-player");
    let { etag } = await server.get(game, ann);
    for (const tag of ["*", etag]) {
      expectProblem(await clear(ann, { "if-none-match": tag }), 412, "stale-revision");
    }
    for (const suffix of ["-gzip", "-zstd", "-br", ";gzip"]) {
      const headers = { "if-match": etag.replace(/"$/, `${suffix}"`), "if-none-match": '"0-0"' };
      const reply = await clear(ann, headers);
      expect([reply.status, (await clear(ann, headers)).status]).toEqual([200, 412]);
      etag = reply.etag;
    }
  });

  test("a failing write logs no ship", async () => {
    const server = await open();
    const { game, ann } = await server.seated();
    const index = sql`create unique index one_fleet on room_records (room) where record like '%across%'`;
    await index.execute(server.db);
    const deploy = (at, length) =>
      server.post(`${game}/turn/deploy`, ann, { ships: [ship(at, length)] });
    await deploy("A1", 5);
    expectProblem(await deploy("A3", 4), 503, "database-unavailable");
    expect(server.logged.data.at(-1).cause).toMatch(/unique constraint/i);
    expect(JSON.stringify(server.logged.data)).not.toContain("across");
  });
});
