import type { Refusal, Result } from "game-rules-core";
import type { RoomSettings, SettingsChange } from "../room/inputs.js";
import type { QuickMatch, RoomPage } from "../protocol/messages.js";
import type { Clock, Connection, Ids } from "../room/services.js";
import type { ActionIn, Rulebooks, Snapshot } from "./snapshot.js";

/** Keeps each seat's token across a reload. `WebStorage` of `nullables/browser` fits. */
export interface TokenStorage {
  /** What was set, if anything. */
  get(key: string): string | null | undefined;
  /** If it throws, the seat lasts until a reload. */
  set(key: string, value: string): void;
}

/** What a client is made from. */
export interface ClientOptions {
  /**
   * Opens a connection to a host. It is called again whenever one is lost. `signal` is aborted when the
   * client no longer wants the connection: pass the options on to a `WebSocketClient`.
   */
  readonly connect: (options: { readonly signal: AbortSignal }) => Promise<Connection>;
  /** For retries, and for deadlines. */
  readonly clock: Clock;
  /** For tokens, and the ids of commands. */
  readonly ids: Ids;
  /** Without it, a reload loses the seat. */
  readonly storage?: TokenStorage | undefined;
}

/** Comes once the host has answered and the snapshot shows it, however many connections that takes. */
export type Answer<Value = undefined, Code extends string = string> = Promise<
  Result<Value, Refusal<Code>>
>;

/** A signed-in person needs to give no name. */
interface Named<Books> {
  /** A rulebook's name. */
  readonly game: keyof Books;
  /** One's own. */
  readonly name?: string | undefined;
}

/** One person's way into a room, one room at a time. Its functions need no `this`, and never reject. */
export interface Client<Books extends Rulebooks = Rulebooks, Code extends string = string> {
  /** Tells of each new snapshot, until the function that it returns is called. */
  readonly subscribe: (listener: () => void) => () => void;
  /** The same object until something changes. */
  readonly getSnapshot: () => Snapshot<Books, Code>;
  /** Opens a room and takes its first seat. It gives the room's id. */
  readonly open: (opening: RoomSettings & Named<Books>) => Answer<string, Code>;
  /** Comes into a room: to the seat of `token`, or of the stored token, and otherwise to watch. */
  readonly enter: (room: string, token?: string) => Answer<string, Code>;
  /**
   * Takes a seat among others who ask for the same queue or settings, and gives the room's id. The match starts by itself.
   * Whoever loses the connection while waiting may come back to another room, which the snapshot shows.
   */
  readonly quickMatch: (
    ask:
      | (Omit<QuickMatch, "name"> & Named<Books>)
      | (Pick<Named<Books>, "name"> & {
          /** One of the host's `queues`. */
          readonly queue: string;
        }),
  ) => Answer<string, Code>;
  /** Takes a seat in the room that was entered. A signed-in person needs to give no name. */
  readonly join: (name?: string) => Answer<undefined, Code>;
  /** A watcher asks for a seat in the next game, until they `leave`. In a lobby it is the same as `join`. */
  readonly askForSeat: (name?: string) => Answer<undefined, Code>;
  /** The opener seats a bot, of the rulebook's default level if none is given. */
  readonly addBot: (level?: string) => Answer<undefined, Code>;
  /** The opener clears a seat in the lobby. Its person cannot join again until they are readmitted. */
  readonly remove: (name: string) => Answer<undefined, Code>;
  /** The opener lets somebody who was removed join again or, with no name, all of them. */
  readonly readmit: (name?: string) => Answer<undefined, Code>;
  /** The opener keeps newcomers from joining, or lets them again. */
  readonly lock: (locked: boolean) => Answer<undefined, Code>;
  /** The opener starts the match. */
  readonly start: () => Answer<undefined, Code>;
  /** Plays an action on the position in the snapshot. So the second of a double tap is refused. */
  readonly move: (action: ActionIn<Books>) => Answer<undefined, Code>;
  /** Asks for the seat's legal actions, which are not sent otherwise. */
  readonly legalActions: () => Answer<readonly ActionIn<Books>[], Code>;
  /** Gives up the seat in the lobby. In a match, a bot plays it or it resigns, as the room says. */
  readonly leave: () => Answer<undefined, Code>;
  /** Takes the seat back after leaving. */
  readonly returnToSeat: () => Answer<undefined, Code>;
  /** After the end, offers a rematch or accepts one. Under `rematch: "any"`, it starts at once. */
  readonly rematch: () => Answer<undefined, Code>;
  /** Says no to a rematch, or takes an offer back. The person stays in the room. */
  readonly declineRematch: () => Answer<undefined, Code>;
  /** The opener takes everybody to the lobby, with other settings if any are given. */
  readonly reopen: (
    settings?: SettingsChange & Partial<Pick<Named<Books>, "game">>,
  ) => Answer<undefined, Code>;
  /** Says one line of up to 300 characters, in a room with chat. */
  readonly say: (text: string) => Answer<undefined, Code>;
  /** The listed lobbies that can be joined. Like `mine` and `peek`, it needs no room, and is refused when offline. */
  readonly list: (filter?: {
    readonly game?: (keyof Books & string) | undefined;
    readonly after?: string | undefined;
  }) => Answer<RoomPage, Code>;
  /** A signed-in person's rooms. `finished: false` leaves out those whose match is over. */
  readonly mine: (filter?: {
    readonly finished?: boolean | undefined;
    readonly after?: string | undefined;
  }) => Answer<RoomPage, Code>;
  /** Those of up to 20 rooms in which a stored token has a seat. It does not count as being there. */
  readonly peek: (rooms: readonly string[]) => Answer<RoomPage, Code>;
  /** Checks the connection now, or tries for one now. Call it when a page wakes, or comes back online. */
  readonly checkConnection: () => void;
  /** Disconnects, keeping the seat. Whatever still waits is answered `closed`, and may have taken effect. */
  readonly close: () => void;
}
