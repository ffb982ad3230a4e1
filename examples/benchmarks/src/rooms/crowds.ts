import { battleship } from "battleship-rules/rulebook";
import { createHost, memoryStore } from "game-rules-rooms/host";
import { Clock, Ids, Random } from "nullables";
import { WebSocketServer } from "nullables/ws";
import type { Report } from "../report.js";
import { liveBytes } from "../scaling/memory.js";
import { ourTable, scripts, type Script, type Table } from "./players.js";

const MOVES = 40;
const CROWD = 1000;
const IDLE_MS = 1000;

function hostInMemory(clock: Clock, idleMs = Infinity) {
  const limits = { messagesPerSecond: Infinity, idleMs, idleMatchMs: idleMs };
  const host = createHost({
    rulebooks: [battleship],
    store: memoryStore(),
    clock,
    ids: Ids.create(),
    random: Random.createNull(),
    limits,
  });
  const server = WebSocketServer.createNull({ clock, heartbeatMs: Infinity });
  server.onConnection(host.accept);
  return { host, connect: () => server.simulateConnection() };
}

const processorTime = () =>
  Object.values(process.cpuUsage()).reduce<number>((sum, part: number) => sum + part, 0);

/** Microseconds for a move, clients included, when the moves go round so many rooms at a time. */
async function timeMoves(rooms: number, script: Script): Promise<number> {
  const clock = Clock.create();
  const { host, connect } = hostInMemory(clock);
  let spent = 0;
  for (let played = 0; played < CROWD; played += rooms) {
    const tables: Table[] = [];
    while (tables.length < rooms) tables.push(await ourTable(connect, { clock }));
    spent -= processorTime();
    for (const move of script) {
      for (const table of tables) await table.play(move);
      // So that the host's timers run too.
      await new Promise(setImmediate);
    }
    spent += processorTime();
    for (const table of tables) table.leave();
  }
  await host.close();
  return spent / (CROWD * script.length);
}

/** The host's copy and the store's records, for a room in mid-game. */
async function bytesOfRoom(script: Script): Promise<number> {
  const clock = Clock.createNull();
  const { host, connect } = hostInMemory(clock);
  const before = liveBytes();
  for (let room = 0; room < CROWD; room++) {
    const table = await ourTable(connect, { clock });
    for (const move of script) await table.play(move);
    table.leave();
  }
  await clock.advance(0);
  const bytes = (liveBytes() - before) / CROWD;
  await host.close();
  return bytes;
}

/** The heap after each tenth of so many rooms have been opened, started, left, and have expired. */
async function heapAsRoomsPass(rooms: number, report: Report): Promise<number[]> {
  const clock = Clock.createNull();
  const { host, connect } = hostInMemory(clock, IDLE_MS);
  const heaps = [];
  for (let room = 1; room <= rooms; room++) {
    (await ourTable(connect, { clock })).leave();
    if (room % CROWD === 0) await clock.advance(IDLE_MS + 5000);
    if (room % (rooms / 10) === 0) heaps.push(liveBytes());
    report.progress("rooms that come and go", room, rooms);
  }
  await host.close();
  return heaps;
}

export async function inCrowds(report: Report): Promise<void> {
  const script = scripts(1)[0].slice(0, MOVES);
  // First, while no earlier host is left for the collector to free.
  const kB = (bytes: number) => `${(bytes / 1000).toFixed(0)} kB`;
  const room = await bytesOfRoom(script);
  report.figure(`a room after ${MOVES} moves, with its records`, kB(room));

  await timeMoves(100, script);
  const [few, many] = [await timeMoves(10, script), await timeMoves(CROWD, script)];
  const times = `${(many / few).toFixed(2)} times, at ${many.toFixed(0)} microseconds against ${few.toFixed(0)}`;
  report.target("a move among 1,000 live rooms, beside 10", times, "2", many <= 2 * few);

  const heaps = await heapAsRoomsPass(100_000, report);
  const growth = heaps[heaps.length - 1] - heaps[0];
  report.target(
    "the heap's growth from 10,000 rooms gone to 100,000",
    kB(growth),
    "under 1,000 kB",
    growth < 1e6,
  );
}
