import type { battleship } from "battleship-rules/rulebook";
import { createClient } from "game-rules-rooms/client";
import { memoryStore, createHost } from "game-rules-rooms/host";
import { ghostDoor } from "ghost-door/rulebook";
import type { goose } from "goose-rules/rulebook";
import { Clock, Ids, Random } from "nullables";
import { WebSocketServer } from "nullables/ws";

const [clock, ids] = [Clock.create(), Ids.create()];
const host = createHost({
  store: memoryStore(),
  rulebooks: [ghostDoor],
  clock,
  ids,
  random: Random.create(),
});
const server = WebSocketServer.createNull();
server.onConnection(host.accept);

const connect = () => server.simulateConnection();
export const ann = createClient<{ "ghost-door": typeof ghostDoor }>({ connect, clock, ids });

// @ts-expect-error A door is a number.
export const mistake = () => ann.move({ type: "open", door: "1" });

export async function codesAndActions() {
  type Games = { goose: typeof goose; battleship: typeof battleship };
  const bo = createClient<Games, "banned">({ connect: host.connect, clock, ids });
  // @ts-expect-error Chance throws the dice.
  await bo.move({ type: "dice", dice: [6, 6] });
  // @ts-expect-error And it tosses the coin.
  await bo.move({ type: "toss", first: 0 });
  const answer = await bo.move({ type: "resign" });
  const code = answer.ok ? undefined : answer.error.code;
  // @ts-expect-error Neither the room, the games nor the app have this code.
  if (code === "baned") return false;
  return code === "banned" || code === "already-fired" || code === "room-locked";
}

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
