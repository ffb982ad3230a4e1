import { eventsSince, saveMatch, unwrap, viewOf } from "game-rules-core";
import { goose } from "goose-rules/rulebook";
import Sqlite from "libsql";
import { expect, test } from "vitest";
import { restoreRoom } from "../src/index.js";
import { openDatabase, sqlStore } from "../src/sql/index.js";
import { onEachDatabase } from "./databases.js";
import { clientOf, PATIENCE, startHost } from "./processes.js";

async function storedRecords(url, id) {
  if (url.startsWith("postgres")) {
    const database = await openDatabase(url);
    return (await sqlStore(database)).read(id, 0).finally(() => database.db.destroy());
  }
  // `openDatabase` refuses a SQLite file that a host has open.
  const file = new Sqlite(url, { timeout: 60_000 });
  const rows = file
    .prepare("select record from room_records where room = ? order by version")
    .all(id);
  file.close();
  return rows.map(({ record }) => record);
}

const storedMatch = async (url, id) =>
  restoreRoom(undefined, await storedRecords(url, id), [goose]).match;

async function seated(hosts, opening) {
  const people = [clientOf(hosts, 0), clientOf(hosts, 1)];
  const id = unwrap(await people[0].open({ game: "goose", name: "Ann", ...opening }));
  unwrap(await people[1].enter(id));
  unwrap(await people[1].join("Bo"));
  return { id, people };
}

onEachDatabase((emptyUrl, dialect) => {
  const startHosts = (url) =>
    Promise.all((dialect === "postgres" ? [url, url] : [url]).map(startHost));

  test("a game goes on through kill -9, with every acknowledged move played once", async () => {
    const url = await emptyUrl();
    const hosts = await startHosts(url);
    const board = { ...unwrap(goose.setupFor(["A", "B"])).board, goal: 600, overshoot: "win" };
    const { id, people } = await seated(hosts, { options: { board } });
    unwrap(await people[0].addBot());
    unwrap(await people[0].start());

    const acknowledged = [0, 0];
    const turnOf = (seat) => people[seat].getSnapshot().match?.turn;
    const playing = people.map(async (person, seat) => {
      for (;;) {
        await expect
          .poll(() => turnOf(seat)?.kind === "over" || turnOf(seat)?.seats[0] === seat, PATIENCE)
          .toBe(true);
        if (turnOf(seat).kind === "over") return;
        unwrap(await person.move({ type: "roll" }));
        acknowledged[seat]++;
      }
    });
    for (const [round, moves] of [3, 10, 20].entries()) {
      await expect.poll(() => acknowledged[0], PATIENCE).toBeGreaterThanOrEqual(moves);
      const place = round % hosts.length;
      await hosts[place].kill();
      hosts[place] = await startHost(url);
    }
    await Promise.all(playing);

    const match = await storedMatch(url, id);
    people.forEach((person, seat) => {
      expect(saveMatch(match).actions.filter(({ actor }) => actor === seat)).toHaveLength(
        acknowledged[seat],
      );
      const { view, events } = person.getSnapshot().match;
      expect([view, events]).toEqual([viewOf(match, seat), eventsSince(match, 0, seat)]);
    });
  });

  test("a deadline that passes after every host was killed takes effect once", async () => {
    const url = await emptyUrl();
    const hosts = await startHosts(url);
    const { id, people } = await seated(hosts, { turnSeconds: 5, absence: "resign" });
    unwrap(await people[0].start());
    for (const person of people) person.close();
    await Promise.all(hosts.map(({ kill }) => kill()));
    await startHosts(url);
    const actions = async () => saveMatch(await storedMatch(url, id)).actions;
    await expect
      .poll(actions, { ...PATIENCE, interval: 500 })
      .toEqual([{ actor: 0, action: { type: "resign" } }]);
  });
});
