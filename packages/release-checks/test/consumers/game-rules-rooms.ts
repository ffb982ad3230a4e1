import { createClient } from "game-rules-rooms/client";
import { createHost } from "game-rules-rooms/host";
import { ghostDoor } from "ghost-door/rulebook";
import { Clock, Ids, Random } from "nullables";
import { WebSocketServer } from "nullables/ws";

const [clock, ids] = [Clock.create(), Ids.create()];
const host = createHost({ rulebooks: [ghostDoor], clock, ids, random: Random.create() });
const server = WebSocketServer.createNull();
server.onConnection(host.accept);

const connect = () => server.simulateConnection();
export const ann = createClient<{ "ghost-door": typeof ghostDoor }>({ connect, clock, ids });

// @ts-expect-error A door is a number.
export const mistake = () => ann.move({ type: "open", door: "1" });

async function playToTheEnd() {
  await ann.open({ game: "ghost-door", name: "Ann" });
  await ann.start();
  let moves = 0;
  while ((await ann.move({ type: "open", door: 1 })).ok) moves++;
  console.log(ann.getSnapshot().room?.phase, moves > 0);
  ann.close();
  await host.close();
}
void playToTheEnd();
