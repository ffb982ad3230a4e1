import type { Rulebook, Seat, SeatRange } from "game-rules-core";
import { isJoinable, removedFrom } from "./lobby.js";
import { isAwaited, openerOf, successorOf } from "./opener.js";
import { isAway } from "./presence.js";
import {
  colourOf,
  isAbandoned,
  phaseOf,
  rulebookOf,
  type Absence,
  type Halt,
  type RematchRule,
  type Room,
  type RoomPhase,
} from "./room.js";
import { asking } from "./seekers.js";
import { handOverAt, waitEndsAt } from "./time.js";

/** What everybody may know of a seat. */
export interface SeatView {
  /** An index for a palette, from 0. Unlike the seat, it stays with its owner from match to match. */
  readonly colour: number;
  /** Text that a person typed: show it as text. */
  readonly name: string;
  /** What the app gave to `acceptAs`, if anything. */
  readonly profile?: unknown;
  /** A bot's level, or `null` for a person. */
  readonly bot: string | null;
  /** Whether a person has no connection to the room. */
  readonly away: boolean;
  /** Whether they have left, so that a bot plays for them, or they have resigned. */
  readonly left: boolean;
  /** Whether they left only by being away too long, and so get the seat back by connecting. */
  readonly gone: boolean;
  /** Whether they have voted for a rematch. */
  readonly wantsRematch: boolean;
  /** Whether they have said no to one. */
  readonly declinesRematch: boolean;
  /** When the room stops waiting for their move, in milliseconds; `null` if it does not wait, or has no limit. */
  readonly deadline: number | null;
}

/** What everybody may know of a room. */
export interface RoomView {
  /** Share it to invite others. */
  readonly id: string;
  /** A rulebook's name. */
  readonly game: string;
  /** As the opener chose them, or `null`. */
  readonly options: unknown;
  /** How long a turn may take, or `null` for no limit. */
  readonly turnSeconds: number | null;
  /** What becomes of a player who runs out of time, or leaves. */
  readonly absence: Absence;
  /** How long a player may be away, or `null` if the room waits. */
  readonly awaySeconds: number | null;
  /** Who starts a rematch. */
  readonly rematch: RematchRule;
  /** Whether `client.list()` shows its lobby. */
  readonly listed: boolean;
  /** Whether its people can chat. */
  readonly chat: boolean;
  /** Whether the opener keeps newcomers from joining. */
  readonly locked: boolean;
  /** The names of those whom the opener has removed, and can `readmit`. */
  readonly removed: readonly string[];
  /** The name of the host's queue that made the room, or `null`. */
  readonly queue: string | null;
  /** Whether a newcomer could take a seat now. */
  readonly joinable: boolean;
  /** While it gathers a quick match, how many more it waits for, which is at least 1; otherwise `null`. */
  readonly waitingFor: number | null;
  /** Why its match cannot go on, or `null`. The opener can reopen it. */
  readonly halted: Halt | null;
  /** Whether its match was given up, or ended because somebody never made a first move. */
  readonly abandoned: boolean;
  /** How far it has come. */
  readonly phase: RoomPhase;
  /** Who is in charge, and so may add bots, start and reopen. A queue's room has nobody. */
  readonly opener: Seat | null;
  /** While the opener is away or has not voted, who will take over; otherwise `null`. */
  readonly nextOpener: {
    /** Who. */
    readonly seat: Seat;
    /** When, in milliseconds. */
    readonly at: number;
  } | null;
  /** The vote on a rematch, or `null` while nobody is awaited. */
  readonly vote: {
    /** Who has not answered. */
    readonly awaited: readonly Seat[];
    /** When it closes without them, in milliseconds. */
    readonly deadline: number;
  } | null;
  /** The names of the watchers who ask for a seat in the next game. */
  readonly wantSeats: readonly string[];
  /** Who sits where. A rematch moves everybody on by one. */
  readonly seats: readonly SeatView[];
  /** How many the game is for. */
  readonly seatRange: SeatRange;
  /** The levels of its bots. */
  readonly levels: readonly string[];
}

/**
 * The public side of a room, as plain JSON. No hidden step changes it.
 *
 * @example
 * ```ts
 * import { roomView, type Room } from "game-rules-rooms";
 * import { goose } from "goose-rules/rulebook";
 *
 * export const namesIn = (room: Room) => roomView(room, [goose]).seats.map(({ name }) => name);
 * ```
 */
export function roomView(room: Room, rulebooks: readonly Rulebook[]): RoomView {
  const { id, game, options, turnSeconds, absence, members, gathering, voteEndsAt } = room;
  const rulebook = rulebookOf(rulebooks, game);
  const opener = openerOf(room);
  const awaited = members.flatMap((member, seat) => (isAwaited(room, member) ? [seat] : []));
  const lapsesAt = opener !== null && awaited.includes(opener) ? voteEndsAt : undefined;
  const changesAt = Math.min(handOverAt(room), lapsesAt ?? Infinity);
  const successor = changesAt < Infinity ? successorOf(room) : null;
  return {
    id,
    game,
    options,
    turnSeconds,
    absence,
    awaySeconds: room.awaySeconds ?? null,
    rematch: room.rematch ?? "any",
    listed: room.listed ?? false,
    chat: room.chat ?? false,
    locked: room.locked ?? false,
    removed: removedFrom(room).map(({ name }) => name),
    queue: room.queue ?? null,
    joinable: isJoinable(room, !room.match, rulebook.seats.max),
    waitingFor: gathering ? Math.max(gathering.players - members.length, 1) : null,
    halted: room.halted ?? null,
    abandoned: room.match !== null && isAbandoned(room),
    phase: phaseOf(room),
    opener,
    nextOpener: successor === null ? null : { seat: successor, at: changesAt },
    vote: voteEndsAt === undefined ? null : { awaited, deadline: voteEndsAt },
    wantSeats: asking(room).map(({ name }) => name),
    seats: members.map((member) => ({
      colour: colourOf(member),
      name: member.name,
      ...(member.profile !== undefined && { profile: member.profile }),
      bot: member.bot,
      away: isAway(room, member),
      left: member.left,
      gone: member.gone ?? false,
      wantsRematch: member.wantsRematch ?? false,
      declinesRematch: member.declinesRematch ?? false,
      deadline: waitEndsAt(room, member),
    })),
    seatRange: rulebook.seats,
    levels: Object.keys(rulebook.bots),
  };
}
