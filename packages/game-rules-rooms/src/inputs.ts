import type { Seat } from "game-rules-core";
import type { Absence } from "./room.js";

/** What the opener of a room chooses. */
export interface Opening {
  /** A rulebook's name. */
  readonly game: string;
  /** The opener's own name. */
  readonly name: string;
  /** For the rulebook's `setupFor`. */
  readonly options?: unknown;
  /** How long a turn may take, from 5 seconds to 30 days. @defaultValue no limit */
  readonly turnSeconds?: number | undefined;
  /** What becomes of a player who runs out of time, or leaves. @defaultValue "bot" */
  readonly absence?: Absence | undefined;
}

/** What a person can ask of a room. */
export type Command =
  | {
      /** Takes a seat: a new one in the lobby, or one that is held. */
      readonly type: "join";
      /** Unlike any other in the room. */
      readonly name: string;
    }
  | {
      /** The opener seats a bot. */
      readonly type: "addBot";
      /** One of the rulebook's. @defaultValue its `defaultBot` */
      readonly level?: string | undefined;
    }
  | {
      /** The opener clears a seat in the lobby. */
      readonly type: "remove";
      /** Whose: names, unlike seats, do not shift. */
      readonly name: string;
    }
  | {
      /** The opener starts; or a player leaves, takes their seat back, or asks for a rematch. */
      readonly type: "start" | "leave" | "return" | "rematch";
    }
  | {
      /** Plays an action. */
      readonly type: "move";
      /** Untrusted. */
      readonly action: unknown;
      /** What the player was looking at. Without it, the move is never stale. */
      readonly at?: Position | undefined;
    };

/** A point in a room's play, as one viewer counts. */
export interface Position {
  /** Which of the room's matches, from 1. */
  readonly match: number;
  /** The viewer's own revision of it. */
  readonly revision: number;
}

/** Who sends a command. */
export interface Sender {
  /** Someone whom you have authenticated: see {@link Member.person}. */
  readonly person: string;
  /** A command that has been accepted under this id is not carried out again. */
  readonly id?: string | undefined;
}

/** All that can happen to a room. Only a {@link Command} and an {@link Opening} come from clients. */
export type RoomInput =
  | (Command & Sender)
  | (Opening & {
      /** Makes the room, with the opener in seat 0. */
      readonly type: "open";
      /** Its id: up to 64 letters, digits, `-` and `_`. */
      readonly room: string;
      /** The opener. */
      readonly person: string;
    })
  | {
      /** Adds an empty seat, so that the match can start before somebody joins. No clock runs till then. */
      readonly type: "holdSeat";
    }
  | {
      /** Starts from a saved match of the room's game, with as many seats as the room has. */
      readonly type: "resume";
      /** As `saveMatch` gave it. It is checked. */
      readonly saved: unknown;
    }
  | {
      /** Moves for a bot, or for a player who is late or has left. It is refused unless that is due. */
      readonly type: "standIn";
      /** For whom. */
      readonly seat: Seat;
      /** Untrusted. */
      readonly action: unknown;
      /** What it was chosen at. */
      readonly at: Position;
    }
  | {
      /** A host says who is connected to it. */
      readonly type: "presence";
      /** Its id. */
      readonly host: string;
      /** All who are connected. */
      readonly people: readonly string[];
      /** If given, any host that is not among these has gone, and so have its people. */
      readonly liveHosts?: readonly string[] | undefined;
    };
