import { unwrap } from "game-rules-core";
import { range } from "game-rules-core/kit";
import { goose } from "goose-rules/rulebook";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { restoreRoom } from "../src/index.js";
import { sqlStore } from "../src/sql/index.js";
import { onPostgres, openForTest } from "./databases.js";
import { clientOf, PATIENCE, startHost } from "./processes.js";

const SLOWLY = { ...PATIENCE, interval: 100 };
const ask = (client, name, players = 2) => client.quickMatch({ game: "goose", name, players });
const namesOf = (seats) => seats.map(({ name }) => name);

onPostgres((emptyUrl) => {
  async function twoHosts() {
    const url = await emptyUrl();
    const hosts = await Promise.all([url, url].map(startHost));
    const database = await openForTest(url);
    const store = await sqlStore(database);

    async function storedRooms() {
      const { rows } = await sql`select id from rooms`.execute(database.db);
      const records = await Promise.all(rows.map(({ id }) => store.read(id, 0)));
      return records.map((own) => restoreRoom(undefined, own, [goose]));
    }

    /** Each plays in a full room that they know of, and the store has no other seat. */
    async function expectMatched(people, players) {
      const phases = () => new Set(people.map(({ client }) => client.getSnapshot().room?.phase));
      await expect.poll(phases, SLOWLY).toEqual(new Set(["playing"]));
      const rooms = await storedRooms();
      expect(rooms.map(({ members }) => members.length)).toEqual(rooms.map(() => players));
      const stored = rooms.flatMap(({ id, members }) =>
        members.map(({ name }, seat) => `${name} ${id} ${seat}`),
      );
      const known = people.map(({ name, client }) => {
        const { room, seat } = client.getSnapshot();
        return `${name} ${room.id} ${seat}`;
      });
      expect(stored.toSorted()).toEqual([...new Set(known)].toSorted());
    }

    const crowd = (count) =>
      range(count).map((at) => ({ name: `P${at}`, client: clientOf(hosts, at) }));
    const presences = async () =>
      (await storedRooms()).flatMap(({ presence }) => Object.keys(presence));
    return { hosts, storedRooms, expectMatched, crowd, presences };
  }

  const allAsk = (people, players) =>
    Promise.all(people.map(async ({ client, name }) => unwrap(await ask(client, name, players))));

  test("people who ask at the same moment, with a double tap, are each seated once", async () => {
    const { crowd, expectMatched } = await twoHosts();
    const people = crowd(30);
    await allAsk([...people, ...people], 3);
    await expectMatched(people, 3);
  });

  test("a request that reaches both hosts takes one seat", async () => {
    const { hosts, expectMatched } = await twoHosts();
    const people = range(12).flatMap((at) => {
      const ids = { token: () => String(at).padStart(32, "0") };
      return [0, 1].map((place) => ({ name: `P${at}`, client: clientOf(hosts, place, ids) }));
    });
    await allAsk(people, 2);
    await expectMatched(people, 2);
  });

  test("nobody is matched with one who vanished, alone or with their host", async () => {
    const { hosts, crowd, expectMatched, presences, storedRooms } = await twoHosts();
    const [closer, lost] = [clientOf(hosts, 0), clientOf(hosts, 0)];
    unwrap(await ask(closer, "Closer"));
    closer.close();
    await expect.poll(presences, SLOWLY).toEqual([]);
    unwrap(await ask(lost, "Lost"));
    expect((await storedRooms()).map(({ members }) => namesOf(members))).toEqual([["Lost"]]);

    await hosts[0].kill();
    lost.close();
    hosts.shift();
    // The dead host counts as alive until its heartbeat runs out.
    await new Promise((resolve) => setTimeout(resolve, 15_000));
    const people = crowd(2);
    await allAsk(people, 2);
    await expectMatched(people, 2);
  });

  test("a host that is killed amid the requests strands nobody, and seats nobody twice", async () => {
    const { hosts, crowd, expectMatched } = await twoHosts();
    const people = crowd(40);
    const answers = people.map(({ client, name }) => ask(client, name, 4));
    // The first answer from the host that is about to die.
    await Promise.race(answers.filter((_, at) => at % 2 === 0));
    await hosts[0].kill();
    hosts.shift();
    for (const answer of answers) unwrap(await answer);
    await expectMatched(people, 4);
  });
});
