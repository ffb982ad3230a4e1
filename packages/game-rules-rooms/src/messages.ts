import type { Refusal, Seat, Turn } from "game-rules-core";
import type { Command, Opening, Position } from "./inputs.js";
import type { Patch } from "./patch.js";
import type { RoomView } from "./room-view.js";

/** The version of the messages, which a client names in its greeting. */
export const PROTOCOL = 1;

/** A connection's first message. Any later one is ignored. */
export type Greeting = {
  /** The version of the messages: 1. */
  readonly protocol: number;
  /** A secret of 32 to 128 characters that the client made. It is the key to a seat, if it has one. */
  readonly token: string;
} & (
  | (Opening & {
      /** Opens a room. Its id follows from the token, so asking twice opens one. */
      readonly type: "open";
    })
  | {
      /** Comes into a room: to one's seat, or else to watch. */
      readonly type: "enter";
      /** Its id. */
      readonly room: string;
      /** What the client already has, set-up and events. */
      readonly since?: Cursor | undefined;
    }
);

/** How far a client has been told. */
export interface Cursor extends Position {
  /** Whose revision it is; `null` for a watcher's. */
  readonly seat: Seat | null;
}

/** What a client asks after its greeting. Each gets one answer, under its `id`. */
export type Request = {
  /** Up to 64 characters, and never used again for another request of this seat. */
  readonly id: string;
} & (
  | Command
  | {
      /** Asks for the seat's legal actions, or just for a sign of life. */
      readonly type: "legalActions" | "ping";
    }
);

/** What a client sends. */
export type ClientMessage = Greeting | Request;

/** All that a connection has been told, but for the set-up and the events. */
export interface Scene {
  /** The room. */
  readonly room: RoomView;
  /** The connection's seat; `null` for a watcher. */
  readonly seat: Seat | null;
  /** `null` in the lobby. */
  readonly match: SceneMatch | null;
}

/** The match in a {@link Scene}. */
export interface SceneMatch {
  /** Which of the room's matches, from 1. */
  readonly number: number;
  /** The viewer's own. */
  readonly revision: number;
  /** Who acts next, or how it ended. */
  readonly turn: Turn;
  /** The viewer's, without `setupKeys`. */
  readonly view: unknown;
  /** The keys under which the view has the set-up. */
  readonly setupKeys: readonly string[];
}

/** What a host sends. */
export interface HostMessage {
  /** Counts this connection's messages from 1, so that a lost or repeated one shows. */
  readonly n: number;
  /** How the {@link Scene} has changed since this connection's last message. */
  readonly patch?: Patch | undefined;
  /** The set-up of a match that the client does not have. Its events start afresh. */
  readonly setup?: unknown;
  /** What has happened since the last message, or since the greeting's `since`. */
  readonly events?: readonly unknown[] | undefined;
  /** The host's time, by which deadlines are given. */
  readonly now?: number | undefined;
  /** The request that this answers. A command without an `error` has been stored. */
  readonly id?: string | undefined;
  /** The answer to `legalActions`. */
  readonly actions?: readonly unknown[] | undefined;
  /** Why the request was refused or, without an `id`, why the connection is being closed for good. */
  readonly error?: Refusal | undefined;
}
