import { createRequire } from "node:module";
import { createBattleship, unwrap, type BattleshipAction } from "battleship-rules";
import { bots } from "battleship-rules/bots";
import type { Connection } from "game-rules-rooms";
import { createClient } from "game-rules-rooms/client";
import { Clock, Ids } from "nullables";
import { recordGames } from "../speed/race.js";
import { theirGame } from "./engines.js";

export type Script = readonly { seat: number; action: BattleshipAction }[];

/** Two players and any watchers at a game, which is played one move at a time. */
export interface Table {
  /** Resolves once every client has seen the move. */
  play(move: Script[number]): Promise<void>;
  /** A relay has no game to end. */
  isOver?(): boolean;
  leave(): void;
}

/** Whole games between hunter bots, in which seat 0 won the toss. */
export function scripts(count: number): Script[] {
  return recordGames(createBattleship(), bots.hunter, 3 * count + 20)
    .filter((moves) => moves.some(({ action }) => action.type === "toss" && action.first === 0))
    .slice(0, count)
    .map((moves) =>
      moves.flatMap(({ actor, action }) =>
        action.type === "toss" ? [] : [{ seat: Number(actor), action }],
      ),
    );
}

function until(client: { subscribe(listener: () => void): () => void }, holds: () => boolean) {
  return new Promise<void>((resolve) => {
    if (holds()) return resolve();
    const stop = client.subscribe(() => {
      if (!holds()) return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

type Connect = () => Promise<Connection>;

export async function ourTable(
  connect: Connect,
  { clock = Clock.create(), watchers = 0 } = {},
): Promise<Table> {
  const clients = Array.from({ length: 2 + watchers }, () =>
    createClient({ connect, clock, ids: Ids.create() }),
  );
  const [ann, bo] = clients;
  const id = unwrap(await ann.open({ game: "battleship", name: "Ann" }));
  for (const client of clients.slice(1)) unwrap(await client.enter(id));
  unwrap(await bo.join("Bo"));
  unwrap(await ann.start());
  const revisionAt = (seat: number) => clients[seat].getSnapshot().match?.revision ?? -1;
  await until(bo, () => revisionAt(1) === 0);
  return {
    async play({ seat, action }) {
      unwrap(await clients[seat].move(action));
      const revision = revisionAt(seat);
      for (const [place, client] of clients.entries())
        await until(client, () => revisionAt(place) === revision);
    },
    isOver: () => ann.getSnapshot().room?.phase === "over",
    leave: () => clients.forEach(({ close }) => close()),
  };
}

export async function relayTable(connect: Connect, { watchers = 0 } = {}): Promise<Table> {
  const connections = await Promise.all(Array.from({ length: 2 + watchers }, connect));
  const waiting: (() => void)[] = [];
  connections.forEach((connection, seat) => connection.onMessage(() => waiting[seat]()));
  const heardByAll = () =>
    Promise.all(
      connections.map((_, seat) => new Promise<void>((heard) => (waiting[seat] = heard))),
    );
  const group = Ids.create().uuid();
  for (const connection of connections) connection.send(group);
  await heardByAll();
  return {
    async play({ seat, action }) {
      connections[seat].send(JSON.stringify(action));
      await heardByAll();
    },
    leave: () => connections.forEach((connection) => connection.close()),
  };
}

export async function theirTable(port: number): Promise<Table> {
  const load = createRequire(import.meta.url);
  const { Client } = load("boardgame.io/client") as typeof import("boardgame.io/client");
  const { SocketIO } = load(
    "boardgame.io/multiplayer",
  ) as typeof import("boardgame.io/multiplayer");
  const [game, matchID] = [theirGame, Ids.create().uuid()];
  const clients = ["0", "1"].map((playerID) => {
    const multiplayer = SocketIO({
      server: `127.0.0.1:${port}`,
      socketOpts: { transports: ["websocket"] },
    });
    return Client({ game, multiplayer, matchID, playerID, debug: false });
  });
  let moves = 0;
  const seenBy = (client: (typeof clients)[number]) =>
    until(client, () => client.getState()?._stateID === moves);
  for (const client of clients) {
    client.start();
    await seenBy(client);
  }
  return {
    async play({ seat, action }) {
      moves++;
      if (action.type === "fire") clients[seat].moves.fire(action.at.x, action.at.y);
      if (action.type === "deploy") clients[seat].moves.deploy(action.ships, 1 - seat);
      await Promise.all(clients.map(seenBy));
    },
    isOver: () => clients.some((client) => client.getState()?.ctx.gameover !== undefined),
    leave: () => clients.forEach((client) => client.stop()),
  };
}
