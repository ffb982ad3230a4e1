import type { Rulebook, Seat, SeatRange } from "game-rules-core";
import { isJoinable } from "./lobby.js";
import { openerOf } from "./opener.js";
import { isAway } from "./presence.js";
import {
  colourOf,
  phaseOf,
  rulebookOf,
  type Absence,
  type Halt,
  type RematchRule,
  type Room,
  type RoomPhase,
} from "./room.js";
import { waitEndsAt } from "./timeouts.js";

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
  /** Whether a newcomer could take a seat now. */
  readonly joinable: boolean;
  /** While it gathers a quick match, how many more it waits for; otherwise `null`. */
  readonly waitingFor: number | null;
  /** Why its match cannot go on, or `null`. The opener can reopen it. */
  readonly halted: Halt | null;
  /** How far it has come. */
  readonly phase: RoomPhase;
  /** Who may add bots and start. If the opener leaves, or while they are long away, it is whoever came next. */
  readonly opener: Seat | null;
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
  const { id, game, options, turnSeconds, absence, members, queue } = room;
  const rulebook = rulebookOf(rulebooks, game);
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
    joinable: isJoinable(room, !room.match, rulebook.seats.max),
    waitingFor: queue ? queue.players - members.length : null,
    halted: room.halted ?? null,
    phase: phaseOf(room),
    opener: openerOf(room),
    seats: members.map((member) => ({
      colour: colourOf(member),
      name: member.name,
      ...(member.profile !== undefined && { profile: member.profile }),
      bot: member.bot,
      away: isAway(room, member),
      left: member.left,
      gone: member.gone ?? false,
      wantsRematch: member.wantsRematch ?? false,
      deadline: waitEndsAt(room, member),
    })),
    seatRange: rulebook.seats,
    levels: Object.keys(rulebook.bots),
  };
}
