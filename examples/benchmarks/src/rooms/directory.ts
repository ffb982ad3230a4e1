import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  NO_POSTGRES,
  postgresPrograms,
  sql,
  startPostgres,
} from "@examples/battleship-server/harness";
import { battleship } from "battleship-rules/rulebook";
import { unwrap } from "game-rules-core";
import { createClient } from "game-rules-rooms/client";
import { createHost, memoryStore, type Host, type RoomStore } from "game-rules-rooms/host";
import { openDatabase, sqlStore, type SqlDatabase } from "game-rules-rooms/sql";
import { Clock, Ids, Random } from "nullables";
import { WebSocketServer } from "nullables/ws";
import type { Report } from "../report.js";
import { median } from "../speed/timing.js";

const [FEW, MANY] = [1000, 100_000];
const ROUNDS = 200;
const PAGE = 20;

/** Each has a full page of rooms even among the few. */
const OPENERS = FEW / (2 * PAGE);

const [clock, ids] = [Clock.create(), Ids.create()];

function hostOn<Transaction>(store: RoomStore<Transaction>): Host {
  const limits = { rooms: 2 * MANY };
  return createHost({
    rulebooks: [battleship],
    store,
    clock,
    ids,
    random: Random.create(),
    limits,
  });
}

/** Every room is a listed lobby of somebody who is signed in, so all are in the directory. */
async function openRooms(host: Host, count: number): Promise<void> {
  for (let number = 0; number < count; number++) {
    const [room, person] = [`room-${number}`, `opener-${number % OPENERS}`];
    const opening = { room, person, game: "battleship", name: "Ann", listed: true };
    unwrap(await host.submit(room, [{ type: "open", ...opening }]));
  }
}

/** Opening each in a commit of its own would take many minutes. */
async function copyRooms({ db, dialect }: SqlDatabase, times: number): Promise<void> {
  await sql`create table originals as select id from rooms`.execute(db);
  for (let copy = 1; copy < times; copy++) {
    const mark = sql.lit(`-${copy}`);
    for (const statement of [
      sql`insert into rooms select id || ${mark}, version, due, summary from originals join rooms using (id)`,
      sql`insert into room_records select id || ${mark}, version, record from originals join room_records on room = id`,
      sql`insert into room_places select key, rank || ${mark}, id || ${mark} from originals join room_places on room = id`,
    ]) {
      await statement.execute(db);
    }
  }
  // PostgreSQL does this by itself as a table grows.
  if (dialect === "postgres") await sql`analyze`.execute(db);
}

function clientOf(host: Host, person: string) {
  const server = WebSocketServer.createNull();
  server.onConnection((connection) => host.acceptAs({ person, name: person }, connection));
  return createClient({ connect: () => server.simulateConnection(), clock, ids });
}

function checkFull({ rooms }: { rooms: readonly unknown[] }): void {
  if (rooms.length !== PAGE) throw new Error(`A page had ${rooms.length} rooms.`);
}

const calls: Record<string, (host: Host, round: number) => Promise<void>> = {
  list: async (host) =>
    checkFull(unwrap(await clientOf(host, "guest").list({ game: "battleship" }))),
  mine: async (host, round) =>
    checkFull(unwrap(await clientOf(host, `opener-${round % OPENERS}`).mine())),
  async quickMatch(host, round) {
    const pair = ["first", "second"].map((person) => clientOf(host, `${person}-${round}`));
    for (const client of pair) unwrap(await client.quickMatch({ game: "battleship", players: 2 }));
    if (pair[1].getSnapshot().room?.phase !== "playing") throw new Error("No match began.");
    for (const client of pair) client.close();
  },
};

/** The two hosts take turns, so that the machine's load falls on both. */
async function compare(report: Report, store: string, hosts: Host[]): Promise<void> {
  for (const [name, call] of Object.entries(calls)) {
    const samples = hosts.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const side of round % 2 ? [0, 1] : [1, 0]) {
        const start = performance.now();
        await call(hosts[side], round);
        samples[side].push(performance.now() - start);
        await clock.wait(2);
      }
    }
    const [few, many] = samples.map(median);
    const times = `${(many / few).toFixed(2)} times, at ${many.toFixed(2)} ms against ${few.toFixed(2)}`;
    report.target(
      `${name} among 100,000 rooms ${store}, beside 1,000`,
      times,
      "2",
      many <= 2 * few,
    );
  }
  for (const host of hosts) await host.close();
}

async function compareOnSql(report: Report, name: string, urls: string[]): Promise<void> {
  const databases = await Promise.all(urls.map((url) => openDatabase(url)));
  const hosts = (await Promise.all(databases.map(sqlStore))).map(hostOn);
  for (const [side, rooms] of [FEW, MANY].entries()) {
    await openRooms(hosts[side], FEW);
    await copyRooms(databases[side], rooms / FEW);
  }
  await compare(report, `on ${name}`, hosts);
  for (const { db } of databases) await db.destroy();
}

export async function amongStoredRooms(report: Report): Promise<void> {
  const hosts = [hostOn(memoryStore()), hostOn(memoryStore())];
  await openRooms(hosts[0], FEW);
  await openRooms(hosts[1], MANY);
  await compare(report, "in memory", hosts);

  const folder = mkdtempSync(join(tmpdir(), "directory-"));
  try {
    await compareOnSql(report, "SQLite", [join(folder, "few"), join(folder, "many")]);
  } finally {
    rmSync(folder, { recursive: true });
  }

  if (!postgresPrograms) return report.line(`Not measured on PostgreSQL. ${NO_POSTGRES}`);
  const postgres = await startPostgres({ fsync: true });
  try {
    await compareOnSql(report, "PostgreSQL", [
      await postgres.createDatabase(),
      await postgres.createDatabase(),
    ]);
  } finally {
    await postgres.remove();
  }
}
