import type { Refusal, Seat, Turn } from "game-rules-core";
import type { Command, Opening, Position, RoomSettings } from "../room/inputs.js";
import type { SentNotice } from "../room/notices.js";
import type { Patch } from "./patch.js";
import type { RoomView, SeatView } from "../room/room-view.js";
import type { RoomPhase, Said } from "../room/room.js";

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
  | (Partial<QuickMatch> & {
      /** Finds a room. Asking twice with one token and `request` finds the same one. */
      readonly type: "quickMatch";
      /** One of the host's queues. It stands in place of all the settings. */
      readonly queue?: string | undefined;
      /** Tells this request from earlier ones with the same token. */
      readonly request?: string | undefined;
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

/** What people ask for who want to be seated together. All but `name` must be the same. */
export interface QuickMatch extends Omit<RoomSettings, "listed"> {
  /** One's own. If another has it too, it gets a number. */
  readonly name: string;
  /** How many are to play. */
  readonly players: number;
}

/** A connection's only message, if it is made to ask about rooms. The answer has `page`. */
export type Query = {
  /** The version of the messages: 1. */
  readonly protocol: number;
} & (
  | {
      /** Asks for the listed lobbies, or for a signed-in person's rooms. */
      readonly type: "list" | "mine";
      /** For `list`: only those of this game. */
      readonly game?: string | undefined;
      /** For `mine`: `false` leaves out the rooms whose match is over. */
      readonly finished?: boolean | undefined;
      /** The `next` of the page before. */
      readonly after?: string | undefined;
    }
  | {
      /** Asks about rooms without coming into them. */
      readonly type: "peek";
      /** Up to 20, each with the token of a seat in it. */
      readonly seats: readonly { readonly room: string; readonly token: string }[];
    }
);

/** A room as the directory shows it. */
export interface RoomSummary {
  /** For `enter`. */
  readonly id: string;
  /** A rulebook's name. */
  readonly game: string;
  /** How far it has come. */
  readonly phase: RoomPhase;
  /** How long a turn may take, or `null` for no limit. */
  readonly turnSeconds: number | null;
  /** The name of the queue that made it, if one did. */
  readonly queue?: string | undefined;
  /** Who sits where. */
  readonly seats: readonly Pick<SeatView, "name" | "bot" | "profile">[];
  /** How many more could join. */
  readonly freeSeats: number;
  /** Where the asker sits, if anywhere. */
  readonly seat: Seat | null;
  /** Whether the asker is in turn. */
  readonly myTurn: boolean;
}

/** Up to 20 rooms, the newest first. */
export interface RoomPage {
  /** The rooms. */
  readonly rooms: readonly RoomSummary[];
  /** Give it as `after` for the next page; `null` on the last. */
  readonly next: string | null;
}

/** A line of a room's chat. */
export interface ChatMessage extends Said {
  /** Counts the room's lines from 1. */
  readonly number: number;
}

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
export type ClientMessage = Greeting | Query | Request;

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
  /** The notices since the last message. The first message has the latest ones. */
  readonly notices?: readonly SentNotice[] | undefined;
  /** Likewise the chat. */
  readonly chat?: readonly ChatMessage[] | undefined;
  /** Whether the opener has removed this person, when that has changed. */
  readonly removed?: boolean | undefined;
  /** Whether this person has asked for a seat in the next game, when that has changed. */
  readonly wantsSeat?: boolean | undefined;
  /** In the first message: the app knows this person, so the token is no key to a seat. */
  readonly signedIn?: true | undefined;
  /** In the first message: how many messages a second the host accepts, if it has a limit. */
  readonly rate?: number | undefined;
  /** The answer to a {@link Query}. */
  readonly page?: RoomPage | undefined;
  /** The host's time, by which deadlines are given. */
  readonly now?: number | undefined;
  /** The request that this answers. A command without an `error` has been stored. */
  readonly id?: string | undefined;
  /** The answer to `legalActions`. */
  readonly actions?: readonly unknown[] | undefined;
  /** Why the request was refused or, without an `id`, why the connection is being closed for good. */
  readonly error?: Refusal | undefined;
}
