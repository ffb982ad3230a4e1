import { eventsSince, randomFleet, unwrap, viewOf, type BattleshipAction } from "battleship-rules";
import { refuse, type Failure, type Refusal } from "game-rules-core";
import { nextDuty, type RoomInput } from "game-rules-rooms";
import type { z } from "zod";
import type { newGame } from "../http/requests.js";
import { isProblemCode, Problem } from "../problem.js";
import type { Services } from "../services.js";
import { joining, opening, rowOf, tagOf, viewerIn, type GameRoom } from "./game-room.js";
import { resuming } from "./old-games.js";

export type Change = BattleshipAction | { readonly type: "join" | "deploy-at-random" };

type NewGame = z.output<typeof newGame>;

export async function createGame(services: Services, creator: string, game: NewGame) {
  const { host, players, ids, clock } = services;
  const { rules, bot = null, turnSeconds: turn_seconds = null } = game;
  if (bot) await players.enrolBot(bot);
  const [id, createdAt] = [ids.uuid(), new Date(clock.now()).toISOString()];
  const seats = { id, player_0: creator, player_1: null, bot, turn_seconds };
  const inputs = opening(seats, { rules, createdAt });
  unwrap(await host.submit(id, [...inputs, { type: "start", person: creator }]));
  await host.runDue(id);
  return id;
}

/** A game as it is stored now. One from the first release gets its room here. */
export async function findGame({ host, db }: Services, id: string): Promise<GameRoom> {
  const room = await host.read(id);
  if (room) return room as GameRoom;
  const row = await db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) throw new Problem("unknown-game", "There is no game with this id.");
  const resumed = await host.submit(id, (found) => (found ? [] : resuming(row)));
  return unwrap(resumed).room as GameRoom;
}

/**
 * Makes a change, waits for a bot's reply, and gives the game with what the player saw happen.
 * @param expects - Whether the request's conditions allow a change to the game with this tag.
 */
export async function changeGame(
  services: Services,
  { id, player, expects }: { id: string; player: string; expects: (tag: string) => boolean },
  change: Change,
) {
  const { host, clock } = services;
  let inputs: RoomInput[] = [];
  const submit = () =>
    host.submit(id, (room) => {
      if (!room) return [];
      if ((nextDuty(room, 0)?.at ?? Infinity) <= clock.now()) return refuse("too-late", "");
      const decided = decide(services, room as GameRoom, player, expects, change);
      return "ok" in decided ? decided : (inputs = decided);
    });

  let result = await submit();
  // A bot's reply or a loss on time comes first, if one is owed.
  while (!result.ok && ["too-late", "no-such-room"].includes(result.error.code)) {
    if (!(await host.runDue(id))) await findGame(services, id);
    result = await submit();
  }
  if (!result.ok) throw problemOf(result.error);

  const moved = result.value.room as GameRoom;
  const room = rowOf(moved).bot ? ((await host.runDue(id)) as GameRoom) : moved;
  const viewer = viewerIn(room, player);
  // The ships that a random fleet replaces are taken back unannounced.
  const since = (result.value.before as GameRoom).match.revision + inputs.length - 1;
  return { room, viewer, events: eventsSince(room.match, since, viewer) };
}

/** It refuses rather than throws, so that the host checks that its copy of the room was current. */
function decide(
  { random }: Services,
  room: GameRoom,
  person: string,
  expects: (tag: string) => boolean,
  change: Change,
): RoomInput[] | Failure<Refusal> {
  const viewer = viewerIn(room, person);
  if (viewer === "spectator" && change.type !== "join") {
    return refuse("not-a-player", "You are not in this game.");
  }
  if (!expects(tagOf(room, viewer))) {
    return refuse("stale-revision", "The game's ETag does not meet the request's condition.");
  }

  const move = (action: unknown): RoomInput => ({ type: "move", person, action });
  if (change.type === "deploy-at-random") {
    const deploy = move({
      type: "deploy",
      ships: unwrap(randomFleet(room.match.game.setup, random)),
    });
    const hasShips = viewOf(room.match, viewer).fleets[Number(viewer)].length > 0;
    return hasShips ? [move({ type: "clear" }), deploy] : [deploy];
  }
  if (change.type !== "join") return [move(change)];

  const { status } = rowOf(room);
  if (viewer !== "spectator") return refuse("already-seated", "You are in this game.");
  if (status === "over") return refuse("game-over", "The game is over.");
  return status === "waiting" ? [joining(person)] : refuse("game-full", "Both seats are taken.");
}

function problemOf({ code, message, ...details }: Refusal): Error {
  const known = code === "room-busy" ? "game-busy" : code;
  return isProblemCode(known)
    ? new Problem(known, message, details)
    : new Error(`Refused: ${code}`);
}
