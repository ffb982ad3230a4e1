import type { BotTurn, Failure, Game, Random, Refusal, Rulebook } from "game-rules-core";
import type { RoomEvent } from "../room/events.js";
import type { Command, Opening, RoomSettings } from "../room/inputs.js";
import type { QuickMatch } from "../protocol/messages.js";
import type { Room } from "../room/room.js";
import type { Clock, Ids } from "../room/services.js";
import type { RoomStore } from "./store.js";

/** What a bot is asked. All but its functions is plain JSON, which can go to a worker. */
export interface BotRequest extends BotTurn<unknown> {
  /** A rulebook's name. */
  readonly game: string;
  /** Which of its bots. */
  readonly level: string;
  /** All that it may know. */
  readonly view: unknown;
  /** The host's limit, after which it makes a random move. */
  readonly botMs?: number | undefined;
}

/** The most that a host accepts. Any of them can be `Infinity`. */
export interface Limits {
  /** The size of a client's message, in bytes. @defaultValue 65,536 */
  readonly messageBytes: number;
  /** A connection's messages in a second; it can save up for two seconds. @defaultValue 20 */
  readonly messagesPerSecond: number;
  /** What may wait to be sent to a client before it is dropped, in bytes. @defaultValue 1,048,576 */
  readonly unsentBytes: number;
  /** Connections to this host. @defaultValue 10,000 */
  readonly connections: number;
  /** Connections without a seat, for each room on this host. A seat may have 8. @defaultValue 50 */
  readonly watchers: number;
  /** Rooms in use, beyond which clients can open none. A room that is finished, or idle for a day, does not count. @defaultValue 10,000 */
  readonly rooms: number;
  /** The unfinished rooms that one signed-in person has opened. @defaultValue 100 */
  readonly roomsPerPerson: number;
  /** Rooms in memory, beyond which those with no connection and no bot in turn leave the memory. @defaultValue 2,000 */
  readonly cachedRooms: number;
  /** How long a room lasts in which no person does anything, in milliseconds. @defaultValue a day */
  readonly idleMs: number;
  /** How long an unfinished match with no turn clock lasts without a move, in milliseconds. @defaultValue 90 days, or `idleMs` if longer */
  readonly idleMatchMs: number;
  /** The actions, chance's included, after which a match is given up. @defaultValue 100,000 */
  readonly matchSteps: number;
  /** What the moves of a match may take in the store, in bytes. Each seat has an equal share. @defaultValue 4,000,000 */
  readonly matchBytes: number;
  /** How long a bot may think before a random move is made for it, in milliseconds. @defaultValue 10,000 */
  readonly botMs: number;
}

/** A kind of quick match that the server defines. A client asks for it by name, and can change nothing. */
export interface Queue extends Omit<RoomSettings, "listed" | "rematch" | "turnSeconds"> {
  /** How many are to play. */
  readonly players: number;
  /** How long a turn may take, from 5 seconds to 30 days. */
  readonly turnSeconds: number;
  /** How long the first person waits before bots take the free seats. @defaultValue no bots */
  readonly botsAfterSeconds?: number | undefined;
}

/** Somebody whom the app has signed in. */
export interface Identity {
  /** The app's own id of them, which no client is sent. It must not be 64 hex digits, as a token's hash is. */
  readonly person: string;
  /** Overrules what they type. It is cut to 30 characters, and numbered if another in the room has it. */
  readonly name: string;
  /** JSON of up to 1,024 characters, which everybody in the room is shown. */
  readonly profile?: unknown;
}

/** Who asks. */
export interface Asker {
  /** As given to `acceptAs`, or else the hash of their token. */
  readonly person: string;
  /** Whether they came through `acceptAs`. */
  readonly signedIn: boolean;
}

/** A client's request for a room. */
export type OpeningRequest = Asker &
  (
    | (Opening & { /** Opens one. */ readonly type: "open" })
    | (QuickMatch & {
        /** Finds one, or opens one to wait in. */
        readonly type: "quickMatch";
        /** The queue that was asked for, if any. The settings are then its own. */
        readonly queue?: string | undefined;
      })
  );

/** What `allow` is asked. A release may add types. */
export type AllowRequest<Meta = unknown, G extends Game = Game> =
  | (OpeningRequest & { /** There is none yet. */ readonly room?: undefined })
  | (Asker &
      (
        | Command
        | { /** Comes into a room, or back after a lost connection. */ readonly type: "enter" }
      ) & {
        /** The room as this host has it, **secrets included**. */
        readonly room: Room<Meta, G>;
      });

/** `undefined` lets a request through, and a refusal is sent to the client as it is. */
export type Verdict = Refusal | Failure<Refusal> | undefined;

/**
 * What a host is made from.
 *
 * @typeParam G - Name it if the host has one game, and rooms' matches are typed as that game's.
 */
export interface HostOptions<Transaction = undefined, Meta = unknown, G extends Game = Game> {
  /** The games on offer. */
  readonly rulebooks: readonly Rulebook<NoInfer<G>>[];
  /** Where rooms are kept: `await sqlStore(database)`, or `memoryStore()` to forget them at a restart. */
  readonly store: RoomStore<Transaction>;
  /** The queues that clients can ask for, by name. */
  readonly queues?: Readonly<Record<string, Queue>> | undefined;
  /** For deadlines and bots. Hosts that share a store should agree on the time to a second. */
  readonly clock: Clock;
  /** For dice, deals and bots. It must be cryptographic, as `Random.create()` of `nullables` is. */
  readonly random: Random;
  /** For the host's own id. */
  readonly ids: Ids;
  /** Hears of failing rules, hooks, bots and stores. The host adds no secret to what they threw. @defaultValue the console */
  readonly log?: { error(message: string, fields: Record<string, unknown>): void } | undefined;
  /** How long a bot waits before each move, in milliseconds. @defaultValue 1,000 */
  readonly botPaceMs?: number | undefined;
  /**
   * Gives a bot's action, or a promise of it. By default the rulebook's bot runs on this thread, so send
   * one that thinks for long to a worker.
   */
  readonly runBot?: ((request: BotRequest) => unknown) | undefined;
  /**
   * Asked before each opening, entry and command of a client. If it throws, or takes over 5 seconds,
   * the request is refused.
   */
  readonly allow?: ((request: AllowRequest<Meta, G>) => Verdict | Promise<Verdict>) | undefined;
  /** Gives the `meta` of a room that a client opens. The input `setMeta` changes it later. */
  readonly meta?: ((request: OpeningRequest) => Meta | Promise<Meta>) | undefined;
  /** Names the pool of a request for a quick match, such as a band of ratings. Pools never mix. */
  readonly pool?: ((request: OpeningRequest) => string | Promise<string>) | undefined;
  /**
   * Hears each event after its commit, on the host that wrote it. A crash in between loses it, so use
   * `alongside` for what must not be missed.
   */
  readonly onEvent?: ((event: RoomEvent<Meta, G>) => unknown) | undefined;
  /**
   * Asked before each write for work of your own, such as a ranking, to commit together with it. The
   * work runs only if the write succeeds, and the write is undone if the work fails.
   */
  readonly alongside?:
    | ((
        before: Room<Meta, G> | undefined,
        after: Room<Meta, G>,
        events: readonly RoomEvent<Meta, G>[],
      ) => ((transaction: Transaction) => Promise<void>) | undefined)
    | undefined;
  /** Changes to the default limits. */
  readonly limits?: { readonly [Key in keyof Limits]?: number | undefined } | undefined;
}
