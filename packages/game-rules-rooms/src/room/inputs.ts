import type { Seat } from "game-rules-core";
import type { Absence, RematchRule } from "./room.js";

/** What the opener of a room chooses, and can change by reopening it. */
export interface RoomSettings {
  /** A rulebook's name. */
  readonly game: string;
  /** For the rulebook's `setupFor`. */
  readonly options?: unknown;
  /** How long a turn may take, from 5 seconds to 30 days. @defaultValue no limit */
  readonly turnSeconds?: number | undefined;
  /** What becomes of a player who runs out of time, or leaves. @defaultValue "bot" */
  readonly absence?: Absence | undefined;
  /**
   * How long a player may be without a connection before they count as having left, from 5 seconds
   * to 30 days. Where a bot would take over and there is a turn clock, they must also have missed a turn.
   *
   * @defaultValue the room waits
   */
  readonly awaySeconds?: number | undefined;
  /** Whether a rematch is put to a vote, or any one player starts it. @defaultValue "agreed" */
  readonly rematch?: RematchRule | undefined;
  /** Whether `client.list()` shows its lobby. @defaultValue false */
  readonly listed?: boolean | undefined;
  /** Whether its people can chat. @defaultValue false */
  readonly chat?: boolean | undefined;
}

/** Changes to a room's settings. `null` gives a default back, and another `game` drops the `options`. */
export type SettingsChange = {
  readonly [Key in keyof RoomSettings]?: RoomSettings[Key] | null | undefined;
};

/** A room's settings, and who opens it. */
export interface Opening extends RoomSettings {
  /** The opener's own name. */
  readonly name: string;
}

/** What a person can ask of a room. */
export type Command =
  | {
      /** Takes a seat in the lobby, or one that is held. If there is none, `askForSeat` asks for one in the next game. */
      readonly type: "join" | "askForSeat";
      /** It must differ from the others in the room. */
      readonly name: string;
    }
  | {
      /** The opener seats a bot. */
      readonly type: "addBot";
      /** One of the rulebook's. @defaultValue its `defaultBot` */
      readonly level?: string | undefined;
    }
  | {
      /** The opener clears a seat in the lobby. Its person cannot join until they are readmitted. */
      readonly type: "remove";
      /** Whose seat. It is a name, since the seats' numbers may have shifted meanwhile. */
      readonly name: string;
    }
  | {
      /** The opener lets somebody who was removed join again. */
      readonly type: "readmit";
      /** Who. @defaultValue all who were removed */
      readonly name?: string | undefined;
    }
  | {
      /** The opener keeps newcomers from joining, or lets them again. */
      readonly type: "lock";
      /** Whether to keep them out. */
      readonly locked: boolean;
    }
  | {
      /** The opener takes everybody to the lobby, unless a match is under way. */
      readonly type: "reopen";
      /** What is to be different. */
      readonly settings?: SettingsChange | undefined;
    }
  | {
      /** The opener starts; or a player leaves, takes their seat back, or says yes or no to a rematch. */
      readonly type: "start" | "leave" | "return" | "rematch" | "declineRematch";
    }
  | {
      /** Chats. */
      readonly type: "say";
      /** One line of up to 300 characters. */
      readonly text: string;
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
  /** On taking a seat: JSON of up to 1,024 characters, which everybody is shown. */
  readonly profile?: unknown;
  /** On taking a seat: the name is not theirs to choose, so it is cut to fit, and numbered if taken. */
  readonly fitName?: boolean | undefined;
}

/** What makes a room. */
export interface Founding<Meta = unknown> extends Opening, Omit<Sender, "id"> {
  /** Its id: up to 64 letters, digits, `-` and `_`. */
  readonly room: string;
  /** The app's own JSON, of up to 16,384 characters. */
  readonly meta?: Meta | undefined;
}

/** A time in which no host could take a move. */
export interface Outage {
  /** When it began. */
  readonly from: number;
  /** When it ended. */
  readonly until: number;
}

/** All that can happen to a room. Only a {@link Command} and an {@link Opening} come from clients. */
export type RoomInput<Meta = unknown> =
  | (Command & Sender)
  | (Founding<Meta> & {
      /** Makes the room, with the opener in seat 0. */
      readonly type: "open";
    })
  | (Founding<Meta> & {
      /** Seats a person in a quick match: it makes the room if need be, and starts it when full. */
      readonly type: "queue";
      /** A hash of what was asked for. */
      readonly key: string;
      /** How many are to play. */
      readonly players: number;
      /** Identifies this request. */
      readonly ticket: string;
      /** The host's queue that was asked for. */
      readonly queue?: string | undefined;
      /** How long to wait for people before bots take the free seats. */
      readonly botsAfterSeconds?: number | undefined;
    })
  | {
      /** Replaces the app's own JSON. */
      readonly type: "setMeta";
      /** Up to 16,384 characters of it. */
      readonly meta: Meta;
    }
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
    }
  | (Outage & {
      /** A host gives the players that time back. */
      readonly type: "outage";
    })
  | {
      /**
       * What a host does about one person. `markLeft` lets them leave though resigning for them has
       * failed, `withdrawOffer` takes back their offer of a rematch, and `erase` removes all trace of them.
       */
      readonly type: "markLeft" | "withdrawOffer" | "erase";
      /** Who. */
      readonly person: string;
    }
  | {
      /**
       * What a host does to the room. `halt` stops a match whose rules have thrown, and `end` gives it up.
       * `expire` gives up an idle match, or else marks the room for deletion. `touch` only adds a record.
       */
      readonly type: "halt" | "end" | "expire" | "touch";
    };

export type InputOf<Type extends RoomInput["type"]> = Extract<RoomInput, { type: Type }>;
