import type { Match, Random, Rulebook, Seat } from "game-rules-core";

/** What becomes of a player who runs out of time, or leaves. */
export type Absence = "bot" | "resign";

/** Whoever has a seat. */
export interface Member {
  /** Stays the same when the seats change. The lowest among the people is the opener's. */
  readonly key: number;
  /** As shown to everybody. */
  readonly name: string;
  /** A token's hash, or an app's own id of a player. It is `null` for a bot, or a seat that is held. */
  readonly person: string | null;
  /** A bot's level. */
  readonly bot: string | null;
  /** Whether they have left the match under way. */
  readonly left: boolean;
  /** When their turn began, or `null` if it is not their turn. */
  readonly waitingSince: number | null;
  /** When the seat last moved. */
  readonly movedAt: number;
  /** How many of their commands were accepted since the match began. */
  readonly commands: number;
  /** The ids of the latest of those, as a ring. */
  readonly recentIds: readonly string[];
}

/** All of a room but its match, as plain JSON. Its layout is part of the stored format. */
export interface RoomFacts {
  /** Whoever knows it can join or watch. */
  readonly id: string;
  /** A rulebook's name. */
  readonly game: string;
  /** For the rulebook's `setupFor`; `null` for none. */
  readonly options: unknown;
  /** How long a turn may take, or `null` for no limit. */
  readonly turnSeconds: number | null;
  /** What becomes of a player who runs out of time, or leaves. */
  readonly absence: Absence;
  /** By seat. */
  readonly members: readonly Member[];
  /** How many have ever had a seat. */
  readonly seated: number;
  /** How many matches have been started. */
  readonly matches: number;
  /** By host: the keys of the members who are connected to it. */
  readonly presence: Readonly<Record<string, readonly number[]>>;
  /** When something other than presence last changed. */
  readonly activeAt: number;
}

/** People round a match. **It holds every secret**: a client gets its `roomView`. */
export interface Room extends RoomFacts {
  /** How many records have been stored. It counts hidden steps too, so it stays on the server. */
  readonly version: number;
  /** `null` in the lobby. Its chance is `"manual"`, and the room draws it. */
  readonly match: Match | null;
}

/** All that a step takes from the world outside. */
export interface RoomContext {
  /** The games on offer. */
  readonly rulebooks: readonly Rulebook[];
  /** In milliseconds. */
  readonly now: number;
  /** For chance. */
  readonly random: Random;
  /** How long a bot waits before each move, in milliseconds. */
  readonly botPaceMs: number;
}

/** How far a room has come. */
export type RoomPhase = "lobby" | "playing" | "over";

export function phaseOf({ match }: Room): RoomPhase {
  if (!match) return "lobby";
  return match.turn.kind === "over" ? "over" : "playing";
}

export function seatOf({ members }: Room, person: string): Seat | null {
  const seat = members.findIndex((member) => member.person === person);
  return seat < 0 ? null : seat;
}

/** Whoever came first, of the people who are still there. */
export function openerOf({ members }: Room): Seat | null {
  const keys = members.map(({ key, person, left }) => (person !== null && !left ? key : Infinity));
  const first = Math.min(...keys);
  return first === Infinity ? null : keys.indexOf(first);
}

export const isHeld = ({ person, bot }: Member) => person === null && bot === null;

export function withMember(room: Room, seat: Seat, changes: Partial<Member>): Room {
  return { ...room, members: room.members.with(seat, { ...room.members[seat], ...changes }) };
}

export function rulebookOf(rulebooks: readonly Rulebook[], game: string): Rulebook {
  const rulebook = rulebooks.find(({ name }) => name === game);
  if (!rulebook) throw new Error(`A room plays "${game}", for which there is no rulebook here.`);
  return rulebook;
}
