import type { Rulebook, Seat, SeatRange } from "game-rules-core";
import { deadlineOf } from "./clocks.js";
import { isAway } from "./presence.js";
import { openerOf, phaseOf, rulebookOf, type Absence, type Room, type RoomPhase } from "./room.js";

/** What everybody may know of a seat. */
export interface SeatView {
  /** Text that a person typed: show it as text. */
  readonly name: string;
  /** A bot's level, or `null` for a person. */
  readonly bot: string | null;
  /** Whether a person has no connection to the room. */
  readonly away: boolean;
  /** Whether they have left, so that a bot plays for them, or they have resigned. */
  readonly left: boolean;
  /** When their time runs out, in milliseconds; `null` if no clock runs for them. */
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
  /** How far it has come. */
  readonly phase: RoomPhase;
  /** Who may add bots and start. If the opener leaves, it is whoever came next. */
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
  const { id, game, options, turnSeconds, absence } = room;
  const rulebook = rulebookOf(rulebooks, game);
  return {
    id,
    game,
    options,
    turnSeconds,
    absence,
    phase: phaseOf(room),
    opener: openerOf(room),
    seats: room.members.map((member) => {
      const { name, bot, left } = member;
      return { name, bot, away: isAway(room, member), left, deadline: deadlineOf(room, member) };
    }),
    seatRange: rulebook.seats,
    levels: Object.keys(rulebook.bots),
  };
}
