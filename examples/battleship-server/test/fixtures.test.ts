import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { loadMatch, seededRandom } from "battleship-rules";
import { bots } from "battleship-rules/bots";
import { battleship } from "battleship-rules/rulebook";
import { openDatabase, sqlStore } from "game-rules-rooms/sql";
import { Migrator } from "kysely";
import { describe, expect, test } from "vitest";
import { migrationsFor } from "../src/storage/migrations.js";
import { describeOnBoth, sqliteFile } from "./databases.js";
import { expectProblem, openApp, ship } from "./servers.js";

const folder = new URL("../fixtures/", import.meta.url);
const recordOf = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, folder), "utf8"));
const names = readdirSync(folder).flatMap((file) => /(.*)\.json$/.exec(file)?.[1] ?? []);

/** Fills an empty database from a fixture. PostgreSQL gets its rows, in the schema of that release. */
async function restore(name, url) {
  const isPostgres = url.startsWith("postgres");
  const file = isPostgres ? sqliteFile() : url;
  copyFileSync(new URL(`${name}.sqlite`, folder), file);
  if (!isPostgres) return url;

  const [from, to] = [await openDatabase(file), await openDatabase(url)];
  const rowsOf = (table) => from.db.selectFrom(table).selectAll().execute();
  const provider = { getMigrations: async () => migrationsFor("postgres") };
  const latest = (await rowsOf("kysely_migration")).at(-1).name;
  await new Migrator({ db: to.db, provider }).migrateTo(latest);
  const hasRooms = name !== "schema-001";
  if (hasRooms) await sqlStore(to);
  for (const table of ["players", "games", ...(hasRooms ? ["rooms", "room_records"] : [])]) {
    await to.db
      .insertInto(table)
      .values(await rowsOf(table))
      .execute();
  }
  await Promise.all([from.db.destroy(), to.db.destroy()]);
  return url;
}

describeOnBoth((database) => {
  describe.each(names)("the database %s", (name) => {
    const { players, replies } = recordOf(name);
    const openCopy = async () => openApp(await restore(name, await database()));

    test("gives the replies that it gave when it was written", async () => {
      const server = await openCopy();
      for (const { path, token, body } of replies) {
        expect((await server.get(path, token && { token })).body).toMatchObject(body);
      }
    });

    test("plays each of its games to the end, and ranks them all", async () => {
      const server = await openCopy();
      const random = seededRandom(1);
      const everyone = [...players, await server.newPlayer("Newcomer")];
      const { games } = (await server.get("/game")).body;
      expect(new Set(games.map(({ status }) => status)).size).toBe(3);

      const winners = [];
      for (const { gameID, status } of games) {
        const game = `/game/${gameID}`;
        if (status === "waiting") await server.must(`${game}/join`, everyone.at(-1));
        let now = (await server.get(game)).body;
        while (now.status !== "over") {
          const player = everyone.find(({ id }) => id === now.players[now.board.turn.seats[0]]);
          const { board } = (await server.get(game, player)).body;
          now = await server.must(`${game}/turn`, player, bots.hunter(board, random));
        }
        winners.push(now.winner);
      }
      const wins = (await server.ranking()).flatMap(([id, win]) => Array(win).fill(id));
      expect(wins.sort()).toEqual(winners.sort());
    });
  });

  test("the first release's ETags keep their meaning, also after a restart", async () => {
    const url = await restore("schema-001", await database());
    const { players } = recordOf("schema-001");
    let server = await openApp(url);
    const rows = await server.db.selectFrom("games").selectAll().execute();
    const playerOf = (id) => players.find((player) => player.id === id);
    for (const row of rows) {
      const viewers = {
        0: playerOf(row.player_0),
        1: playerOf(row.player_1),
        spectator: undefined,
      };
      for (const [viewer, player] of Object.entries(viewers)) {
        if (!player && viewer !== "spectator") continue;
        const headers = { "if-none-match": `"${viewer}-${row[`seen_by_${viewer}`]}"` };
        const replies = await Promise.all(
          [1, 2].map(() => server.get(`/game/${row.id}`, player, headers)),
        );
        expect(replies.map(({ status }) => status)).toEqual([304, 304]);
      }
    }

    await server.stop();
    server = await openApp(url);
    const { id, player_0, seen_by_0 } = rows.find(({ status }) => status === "waiting");
    const [game, creator, held] = [`/game/${id}`, playerOf(player_0), `"0-${seen_by_0}"`];
    const deploy = (tag) =>
      server.post(`${game}/turn/deploy`, creator, { ships: [ship("J10", 1)] }, { "if-match": tag });
    expectProblem(await deploy(`"0-${seen_by_0 - 1}"`), 412, "stale-revision");
    const { body } = await deploy(held);
    expectProblem(await deploy(held), 412, "stale-revision");
    expect((await (await server.listen(game, creator, held)).next()).events).toEqual(body.events);
  });

  test("a game of the first release that is damaged logs nothing of its fleets", async () => {
    const server = await openApp(await restore("schema-001", await database()));
    const playing = server.db.selectFrom("games").selectAll().where("status", "=", "playing");
    const { id, old_match } = await playing.executeTakeFirstOrThrow();
    const saved = JSON.parse(old_match);
    const { ships } = saved.actions.find(({ action }) => action.ships?.length > 1).action;
    ships[1].at = ships[0].at;
    const { error } = loadMatch({ ...saved, chance: "manual" }, battleship);
    const damage = server.db.updateTable("games").set({ old_match: JSON.stringify(saved) });
    await damage.where("id", "=", id).execute();

    expectProblem(await server.get(`/game/${id}`), 500, "internal-error");
    const [{ stack }] = server.logged.data;
    expect(stack.split("\n")[0]).toBe(`Error: A stored match does not load: ${error.code}.`);
    expect(JSON.stringify(server.logged.data)).not.toContain(error.message);
  });

  test("a move can be the first use of a game of the first release", async () => {
    const server = await openApp(await restore("schema-001", await database()));
    const [{ gameID }] = (await server.get("/game?status=waiting")).body.games;
    const joined = await server.must(`/game/${gameID}/join`, await server.newPlayer("Di"));
    expect(joined).toMatchObject({ status: "playing", rules: "russian" });
  });
});
