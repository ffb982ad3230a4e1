import type { Game, Seat } from "game-rules-core";
import { isAbandoned, isHeld, phaseOf, type Room } from "./room.js";

/** What an app may want to act on. A release may add types, so write a default branch. */
export type RoomEvent<Meta = unknown, G extends Game = Game> = {
  /** The room afterwards, **secrets included**. */
  readonly room: Room<Meta, G>;
  /** The name of the queue that made the room, if one did. */
  readonly queue?: string | undefined;
} & (
  | {
      /** The room was opened; a match began, or its last held seat was taken; the room is being deleted. */
      readonly type: "opened" | "started" | "expired";
    }
  | {
      /** A person who has not left has come into turn. */
      readonly type: "turn";
      /** Who. */
      readonly person: string;
      /** Where they sit. */
      readonly seat: Seat;
    }
  | {
      /** A match has ended. Each match that began gets exactly one of these. */
      readonly type: "over";
      /** The people who won. Bots are in neither list. */
      readonly winners: readonly string[];
      /** The other people who had seats. If a match does not count, both lists are empty. */
      readonly losers: readonly string[];
      /** Whether it was given up, or ended because somebody never made a first move. */
      readonly abandoned: boolean;
    }
);

export const about = (room: Room) =>
  room.queue === undefined ? { room } : { room, queue: room.queue };

/** The events of one step, in order. */
export function eventsBetween(before: Room | undefined, room: Room): RoomEvent[] {
  if (room.expired) return [{ type: "expired", ...about(room) }];
  const events: RoomEvent[] = before ? [] : [{ type: "opened", ...about(room) }];
  const { match, members } = room;
  const earlier = before?.matches === room.matches ? before : undefined;
  if (!match || (earlier && phaseOf(earlier) === "over")) return events;

  if ((!earlier || earlier.members.some(isHeld)) && !members.some(isHeld)) {
    events.push({ type: "started", ...about(room) });
  }
  members.forEach(({ person, left, waitingSince }, seat) => {
    const old = earlier?.members[seat];
    const wasInTurn = old?.person === person && old.waitingSince !== null;
    if (person !== null && !left && waitingSince !== null && !wasInTurn) {
      events.push({ type: "turn", ...about(room), person, seat });
    }
  });
  return phaseOf(room) === "over" ? [...events, overEvent(room)] : events;
}

export function overEvent(room: Room): RoomEvent {
  const abandoned = isAbandoned(room);
  const turn = room.match?.turn;
  const lost = room.abandoned?.losers ?? [];
  const hasWon = (seat: Seat) =>
    abandoned ? !lost.includes(seat) : turn?.kind === "over" && turn.winners.includes(seat);
  const ranked = abandoned && lost.length === 0 ? [] : room.members;
  const people = (won: boolean) =>
    ranked.flatMap(({ person }, seat) => (person && hasWon(seat) === won ? [person] : []));
  return { type: "over", ...about(room), winners: people(true), losers: people(false), abandoned };
}
