import { reuseGames, type Random, type Rulebook, type Seat } from "game-rules-core";
import { rulebookOf, type Room } from "../room.js";
import type { Clock, Ids } from "../services.js";
import { memoryStore } from "./memory-store.js";
import type { RoomStore } from "./store.js";

/** What a bot is asked. All but `legalActions` is plain JSON, which can go to a worker. */
export interface BotRequest {
  /** A rulebook's name. */
  readonly game: string;
  /** Which of its bots. */
  readonly level: string;
  /** Where the bot sits. */
  readonly seat: Seat;
  /** All that it may know. */
  readonly view: unknown;
  /** Lists its legal actions. */
  readonly legalActions: () => readonly unknown[];
}

/** What a host holds and bears. Any of them can be `Infinity`. */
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
  /** Rooms in the store, beyond which clients can open none. @defaultValue 10,000 */
  readonly rooms: number;
  /** Rooms in memory, beyond which those that nobody is connected to are let go. @defaultValue 2,000 */
  readonly cachedRooms: number;
  /** How long a room lasts in which nothing happens, in milliseconds. @defaultValue a day */
  readonly idleMs: number;
  /** How long a bot may think before a random move is made for it, in milliseconds. @defaultValue 10,000 */
  readonly botMs: number;
}

/** What a host is made from. */
export interface HostOptions<Transaction = undefined> {
  /** The games on offer. */
  readonly rulebooks: readonly Rulebook[];
  /** Where rooms are kept. @defaultValue a new `memoryStore()` */
  readonly store?: RoomStore<Transaction> | undefined;
  /** For deadlines and bots. Hosts that share a store should agree on the time to a second. */
  readonly clock: Clock;
  /** For dice, deals and bots. It must be cryptographic, as `Random.create()` of `nullables` is. */
  readonly random: Random;
  /** For the host's own id. */
  readonly ids: Ids;
  /** Hears of failing bots, stores and stored rooms. It is told no secret. */
  readonly log?: { error(message: string, fields: Record<string, unknown>): void } | undefined;
  /** How long a bot waits before each move, in milliseconds. @defaultValue 1,000 */
  readonly botPaceMs?: number | undefined;
  /**
   * Gives a bot's action, or a promise of it. By default the rulebook's bot runs on this thread, so send
   * one that thinks for long to a worker.
   */
  readonly runBot?: ((request: BotRequest) => unknown) | undefined;
  /**
   * Asked before each write for work of your own, such as a ranking, to commit together with it. The
   * work runs only if the write succeeds, and the write is undone if the work fails.
   */
  readonly alongside?:
    | ((
        before: Room | undefined,
        after: Room,
      ) => ((transaction: Transaction) => Promise<void>) | undefined)
    | undefined;
  /** Changes to the default limits. */
  readonly limits?: { readonly [Key in keyof Limits]?: number | undefined } | undefined;
}

/** The options with their defaults. */
export interface Settings {
  readonly rulebooks: readonly Rulebook[];
  readonly store: RoomStore<unknown>;
  readonly clock: Clock;
  readonly random: Random;
  readonly hostId: string;
  readonly botPaceMs: number;
  readonly runBot: (request: BotRequest) => unknown;
  readonly alongside: HostOptions<unknown>["alongside"];
  readonly limits: Limits;
  readonly report: (what: string, room: string | undefined, cause: unknown) => void;
}

export function settingsOf(options: HostOptions<unknown>): Settings {
  const { clock, random, ids, log, alongside, limits = {} } = options;
  const rulebooks = options.rulebooks.map(reuseGames);
  const runHere = ({ game, level, view, seat, legalActions }: BotRequest) =>
    rulebookOf(rulebooks, game).bots[level](view, random, { seat, legalActions });
  return {
    rulebooks,
    store: options.store ?? memoryStore(),
    clock,
    random,
    hostId: ids.token().slice(-16),
    botPaceMs: options.botPaceMs ?? 1000,
    runBot: options.runBot ?? runHere,
    alongside,
    limits: {
      messageBytes: limits.messageBytes ?? 65_536,
      messagesPerSecond: limits.messagesPerSecond ?? 20,
      unsentBytes: limits.unsentBytes ?? 1_048_576,
      connections: limits.connections ?? 10_000,
      watchers: limits.watchers ?? 50,
      rooms: limits.rooms ?? 10_000,
      cachedRooms: limits.cachedRooms ?? 2000,
      idleMs: limits.idleMs ?? 24 * 60 * 60 * 1000,
      botMs: limits.botMs ?? 10_000,
    },
    report: (what, room, cause) =>
      log?.error(what, { room, cause: cause instanceof Error ? cause.message : cause }),
  };
}
