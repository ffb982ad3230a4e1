// A real host, on the built packages. It prints its URL.
import { createHost } from "game-rules-rooms/host";
import { openDatabase, sqlStore } from "game-rules-rooms/sql";
import { goose } from "goose-rules/rulebook";
import { Clock, Ids, Log, Random } from "nullables";
import { WebSocketServer } from "nullables/ws";

const host = createHost({
  rulebooks: [goose],
  store: await sqlStore(await openDatabase(process.argv[2])),
  clock: Clock.create(),
  ids: Ids.create(),
  random: Random.create(),
  log: Log.create(),
  botPaceMs: 5,
  limits: { messagesPerSecond: 1000 },
});
const server = WebSocketServer.create();
server.onConnection(host.accept);
console.log((await server.listen()).url);
