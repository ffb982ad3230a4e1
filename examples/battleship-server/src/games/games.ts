import { eventsSince, randomFleet, unwrap, viewOf, type BattleshipAction } from "battleship-rules";
import { refuse, type Failure, type Refusal } from "game-rules-core";
import type { RoomInput } from "game-rules-rooms";
import type { z } from "zod";
import type { newGame } from "../http/requests.js";
import { isProblemCode, Problem } from "../problem.js";
import type { Services } from "../services.js";
import {
  gameIn,
  opening,
  rowOf,
  seating,
  tagOf,
  viewerIn,
  type GameMeta,
  type GameRoom,
  type StoredRoom,
} from "./game-room.js";
import { resuming } from "./old-games.js";
import type { Player } from "./players.js";

export type Change = BattleshipAction | { readonly type: "join" | "deploy-at-random" };

type Inputs = RoomInput<GameMeta>[];
type NewGame = z.output<typeof newGame>;

export async function createGame(services: Services, creator: Player, game: NewGame) {
  const { host, players, ids, clock } = services;
  const { rules, bot = null, turnSeconds: turn_seconds = null } = game;
  if (bot) await players.enrolBot(bot);
  const [id, createdAt] = [ids.uuid(), new Date(clock.now()).toISOString()];
  const inputs = opening({ id, bot, turn_seconds }, { rules, createdAt }, creator);
  unwrap(await host.submit(id, [...inputs, { type: "start", person: creator.id }]));
  await host.runDue(id);
  return id;
}

/** A game as it is stored now. One from schema 001 gets its room here. */
export async function findGame({ host, db, players }: Services, id: string): Promise<GameRoom> {
  const room = await host.read(id);
  if (room) return gameIn(room);
  const row = await db.selectFrom("games").selectAll().where("id", "=", id).executeTakeFirst();
  const creator = row && (await players.find("id", row.player_0));
  if (!creator) throw new Problem("unknown-game", "There is no game with this id.");
  const joiner = row.player_1 === null ? undefined : await players.find("id", row.player_1);
  const resumed = await host.submit(id, (found) => (found ? [] : resuming(row, creator, joiner)));
  // A refusal's message can say where a ship lies, and this is logged.
  if (!resumed.ok) throw new Error(`A stored game gets no room: ${resumed.error.code}.`);
  return gameIn(resumed.value.room);
}

/**
 * Makes a change, waits for a bot's reply, and gives the game with what the player saw happen.
 * @param expects - Whether the request's conditions allow a change to the game with this tag.
 */
export async function changeGame(
  services: Services,
  { id, player, expects }: { id: string; player: Player; expects: (tag: string) => boolean },
  change: Change,
) {
  const { host } = services;
  let inputs: Inputs = [];
  const choose = (room: StoredRoom | undefined) => {
    const decided = room ? decide(services, gameIn(room), player, expects, change) : [];
    return "ok" in decided ? decided : (inputs = decided);
  };
  // A bot's reply or a loss on time comes first, if one is owed.
  const submit = () => host.submit(id, choose, { dueFirst: true });

  let result = await submit();
  if (!result.ok && result.error.code === "no-such-room") {
    await findGame(services, id);
    result = await submit();
  }
  if (!result.ok) throw problemOf(result.error);

  const moved = gameIn(result.value.room);
  const room = rowOf(moved).bot ? gameIn(await host.runDue(id)) : moved;
  const viewer = viewerIn(room, player.id);
  // The ships that a random fleet replaces are taken back unannounced.
  const since = gameIn(result.value.before).match.revision + inputs.length - 1;
  return { room, viewer, events: eventsSince(room.match, since, viewer) };
}

/** It refuses rather than throws, so that the host checks that its copy of the room was current. */
function decide(
  { random }: Services,
  room: GameRoom,
  player: Player,
  expects: (tag: string) => boolean,
  change: Change,
): Inputs | Failure<Refusal> {
  const person = player.id;
  const viewer = viewerIn(room, person);
  if (viewer === "spectator" && change.type !== "join") {
    return refuse("not-a-player", "You are not in this game.");
  }
  if (!expects(tagOf(room, viewer))) {
    return refuse("stale-revision", "The game's ETag does not meet the request's condition.");
  }

  const move = (action: unknown) => ({ type: "move", person, action }) as const;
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
  if (status === "playing") return refuse("game-full", "Both seats are taken.");
  return [{ type: "join", ...seating(player) }];
}

function problemOf({ code, message, ...details }: Refusal): Error {
  const known = code === "room-busy" ? "game-busy" : code;
  return isProblemCode(known)
    ? new Problem(known, message, details)
    : new Error(`Refused: ${code}`);
}
