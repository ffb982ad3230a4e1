// A game is a room of `game-rules-rooms`, whose people are players' ids.
import { revisionOf, type BattleshipGame, type Match, type Viewer } from "battleship-rules";
import { battleship } from "battleship-rules/rulebook";
import type { Room, RoomInput } from "game-rules-rooms";
import type { GameRow } from "../storage/tables.js";
import { botId, type Player } from "./players.js";

/** What this server keeps on a game's room. Stored games have these. */
export interface GameMeta {
  /** The name of the rule set. */
  readonly rules: string;
  readonly createdAt: string;
  /** For a game from schema 001: what makes each viewer's tags go on from those it gave. */
  readonly tagOffsets?: Readonly<Record<Viewer, number>> | undefined;
}

export type StoredRoom = Room<GameMeta, BattleshipGame>;

/** Here a room has no lobby, since a match starts with its second seat held. */
export interface GameRoom extends StoredRoom {
  readonly meta: GameMeta;
  readonly match: Match<BattleshipGame>;
}

export function gameIn(room: StoredRoom | undefined): GameRoom {
  if (!room?.match) throw new Error("A game's room has no match.");
  // Rooms that were stored with no `meta` have the same fields in their options.
  return { ...room, match: room.match, meta: room.meta ?? (room.options as GameMeta) };
}

/** The API gives a fleet the same time as a shot. */
export const rulebooks = [{ ...battleship, firstMoveTurns: 1 }];

/** Players' names need not be unique here. */
export const seating = ({ id, name }: Player) => ({ person: id, name, fitName: true });

/** The inputs that open a game's room and fill both seats, or hold the second. */
export function opening(
  { id, bot, turn_seconds }: Pick<GameRow, "id" | "bot" | "turn_seconds">,
  meta: GameMeta,
  creator: Player,
  joiner?: Player,
): RoomInput<GameMeta>[] {
  const game = { game: battleship.name, options: { rules: meta.rules } };
  const clock = { turnSeconds: turn_seconds ?? undefined, absence: "resign" } as const;
  const open = { type: "open", room: id, meta, ...game, ...clock, ...seating(creator) } as const;
  if (bot) return [open, { type: "addBot", person: creator.id, level: bot }];
  return [open, joiner ? { type: "join", ...seating(joiner) } : { type: "holdSeat" }];
}

export function rowOf({ id, meta, members, match, turnSeconds }: GameRoom): GameRow {
  const { bot, person } = members[1];
  const players = [members[0].person as string, bot === null ? person : botId(bot)] as const;
  const { turn } = match;
  return {
    id,
    rules: meta.rules,
    bot,
    status: turn.kind === "over" ? "over" : players[1] === null ? "waiting" : "playing",
    player_0: players[0],
    player_1: players[1],
    winner: turn.kind === "over" ? players[turn.winners[0]] : null,
    turn_seconds: turnSeconds,
    created_at: meta.createdAt,
  };
}

export function viewerIn({ members }: GameRoom, player: string | undefined): Viewer {
  const seat = members.findIndex(({ person }) => person === player);
  return seat < 0 ? "spectator" : seat;
}

/** Rises with all that a viewer can see: their revision of the match, and the second seat being taken. */
export const countSeen = (match: Match, viewer: Viewer, isFull: boolean) =>
  2 * revisionOf(match, viewer) + Number(isFull);

/** Names what a viewer sees of a game now. It is their ETag, and the id of their latest event. */
export function tagOf(room: GameRoom, viewer: Viewer): string {
  const seen = countSeen(room.match, viewer, rowOf(room).player_1 !== null);
  return `${viewer}-${seen + (room.meta.tagOffsets?.[viewer] ?? 0)}`;
}

/** The revision that a viewer had at a tag; 0 if the tag is not theirs. */
export function revisionAt({ meta }: GameRoom, viewer: Viewer, tag = ""): number {
  const [owner, count] = tag.split("-");
  const seen = Number(count) - (meta.tagOffsets?.[viewer] ?? 0);
  return owner === String(viewer) && seen > 0 ? Math.floor(seen / 2) : 0;
}
