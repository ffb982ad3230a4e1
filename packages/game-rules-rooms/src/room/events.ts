import type { Game, Seat } from "game-rules-core";
import { isHeld, type Room } from "./room.js";

/** What an app may want to act on. A release may add types, so write a default branch. */
export type RoomEvent<Meta = unknown, G extends Game = Game> = {
  /** The room afterwards, **secrets included**. */
  readonly room: Room<Meta, G>;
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
      /** A match has ended. */
      readonly type: "over";
      /** The people who won. Bots are in neither list. */
      readonly winners: readonly string[];
      /** The other people who had seats. */
      readonly losers: readonly string[];
    }
);

/** The events of one step, in order. */
export function eventsBetween(before: Room | undefined, room: Room): RoomEvent[] {
  if (room.expired) return [{ type: "expired", room }];
  const events: RoomEvent[] = before ? [] : [{ type: "opened", room }];
  const { match, members } = room;
  if (!match) return events;

  const earlier = before?.matches === room.matches ? before : undefined;
  const wasOver = earlier?.match?.turn.kind === "over";
  if ((!earlier || earlier.members.some(isHeld)) && !members.some(isHeld) && !wasOver) {
    events.push({ type: "started", room });
  }
  members.forEach(({ person, left, waitingSince }, seat) => {
    const old = earlier?.members[seat];
    const wasInTurn = old?.person === person && old.waitingSince !== null;
    if (person !== null && !left && waitingSince !== null && !wasInTurn) {
      events.push({ type: "turn", room, person, seat });
    }
  });
  const { turn } = match;
  if (turn.kind === "over" && !wasOver) {
    const people = (won: boolean) =>
      members.flatMap(({ person }, seat) =>
        person !== null && turn.winners.includes(seat) === won ? [person] : [],
      );
    events.push({ type: "over", room, winners: people(true), losers: people(false) });
  }
  return events;
}
