// A game is a room of `game-rules-rooms`, whose people are players' ids.
import { revisionOf, type BattleshipGame, type Match, type Viewer } from "battleship-rules";
import { battleship } from "battleship-rules/rulebook";
import type { Rulebook } from "game-rules-core";
import type { Room, RoomInput } from "game-rules-rooms";
import type { GameRow } from "../storage/tables.js";
import { botId } from "./players.js";

/** What a game's room holds as its options. Stored games have these. */
export interface GameOptions {
  /** The name of the rule set. */
  readonly rules: string;
  readonly createdAt: string;
  /** For a game of the first release: what makes each viewer's tags go on from those it gave. */
  readonly tagOffsets?: Readonly<Record<Viewer, number>> | undefined;
}

export interface GameRoom extends Room {
  readonly options: GameOptions;
  readonly match: Match<BattleshipGame>;
}

export const rulebooks: Rulebook[] = [
  {
    ...battleship,
    // The API gives a fleet the same time as a shot.
    firstMoveTurns: 1,
    setupFor: (names, options) =>
      battleship.setupFor(names, { rules: (options as GameOptions).rules }),
  },
];

/** Players' names need not be unique, so the room is not told them. */
export const joining = (person: string): RoomInput => ({ type: "join", person, name: "Joiner" });

type Seating = Pick<GameRow, "id" | "player_0" | "player_1" | "bot" | "turn_seconds">;

/** The inputs that open a game's room and fill both seats, or hold the second. */
export function opening(
  { id, player_0: person, player_1, bot, turn_seconds }: Seating,
  options: GameOptions,
): RoomInput[] {
  const clock = { turnSeconds: turn_seconds ?? undefined, absence: "resign" } as const;
  const opponent: RoomInput = player_1 ? joining(player_1) : { type: "holdSeat" };
  return [
    { type: "open", room: id, game: battleship.name, person, name: "Creator", options, ...clock },
    bot ? { type: "addBot", person, level: bot } : opponent,
  ];
}

export function rowOf({ id, options, members, match, turnSeconds }: GameRoom): GameRow {
  const { bot, person } = members[1];
  const players = [members[0].person as string, bot === null ? person : botId(bot)] as const;
  const { turn } = match;
  return {
    id,
    rules: options.rules,
    bot,
    status: turn.kind === "over" ? "over" : players[1] === null ? "waiting" : "playing",
    player_0: players[0],
    player_1: players[1],
    winner: turn.kind === "over" ? players[turn.winners[0]] : null,
    turn_seconds: turnSeconds,
    created_at: options.createdAt,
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
  return `${viewer}-${seen + (room.options.tagOffsets?.[viewer] ?? 0)}`;
}

/** The revision that a viewer had at a tag; 0 if the tag is not theirs. */
export function revisionAt({ options }: GameRoom, viewer: Viewer, tag = ""): number {
  const [owner, count] = tag.split("-");
  const seen = Number(count) - (options.tagOffsets?.[viewer] ?? 0);
  return owner === String(viewer) && seen > 0 ? Math.floor(seen / 2) : 0;
}
