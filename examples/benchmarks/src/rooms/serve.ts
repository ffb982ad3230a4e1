// A server process with rooms in memory: ours, boardgame.io's, or a bare relay. It tells its parent what it has used.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo, Socket } from "node:net";
import { battleship } from "battleship-rules/rulebook";
import type { Connection } from "game-rules-rooms";
import { createHost, memoryStore } from "game-rules-rooms/host";
import { Clock, Ids, Random } from "nullables";
import { WebSocketServer } from "nullables/ws";
import { theirGame, type Engine } from "./engines.js";

function ours(): Server {
  // The nulled Random lets seat 0 win every toss, as it does in the recorded games.
  const services = { clock: Clock.create(), ids: Ids.create(), random: Random.createNull() };
  const host = createHost({
    rulebooks: [battleship],
    store: memoryStore(),
    ...services,
    limits: { messagesPerSecond: Infinity, watchers: Infinity },
  });
  return listen(host.accept);
}

/** The floor: it passes each message on to all of a group of connections, and does nothing else. */
function relay(): Server {
  const groups = new Map<string, Connection[]>();
  return listen((connection) => {
    let group: Connection[] | undefined;
    connection.onMessage((text) => {
      if (group) return group.forEach((each) => each.send(text));
      group = groups.get(text) ?? [];
      groups.set(text, group);
      group.push(connection);
      connection.send(text);
    });
  });
}

function listen(accept: (connection: Connection) => void): Server {
  const [http, sockets] = [createServer(), WebSocketServer.create()];
  sockets.onConnection(accept);
  sockets.attach(http);
  return http.listen(0, "127.0.0.1");
}

function theirs(): Server {
  const { Server } = createRequire(import.meta.url)("boardgame.io/server") as {
    Server: (options: object) => { app: Pick<Server, "listen"> };
  };
  return Server({ games: [theirGame], origins: false }).app.listen(0, "127.0.0.1");
}

const engine = process.argv[2] as Engine;
const server = engine === "ours" ? ours() : engine === "relay" ? relay() : theirs();
const sockets: Socket[] = [];
server.on("connection", (socket: Socket) => sockets.push(socket));
await once(server, "listening");

process.on("message", () => {
  const { user, system } = process.cpuUsage();
  const bytes = sockets.reduce((sum, socket) => sum + socket.bytesRead + socket.bytesWritten, 0);
  process.send?.({ microseconds: user + system, bytes });
});
process.on("disconnect", () => process.exit());
process.send?.((server.address() as AddressInfo).port);
