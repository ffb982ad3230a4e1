import type { Refusal, Result } from "game-rules-core";
import type { Opening } from "../inputs.js";
import type { Clock, Connection, Ids } from "../services.js";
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
  /** Opens a connection to a host. It is called again whenever one is lost. */
  readonly connect: () => Promise<Connection>;
  /** For retries, and for deadlines. */
  readonly clock: Clock;
  /** For tokens, and the ids of commands. */
  readonly ids: Ids;
  /** Without it, a reload loses the seat. */
  readonly storage?: TokenStorage | undefined;
}

/** Comes once the host has answered and the snapshot shows it, however many connections that takes. */
export type Answer<Value = undefined> = Promise<Result<Value, Refusal>>;

/** One person's way into a room, one room at a time. Its functions need no `this`, and never reject. */
export interface Client<Books extends Rulebooks = Rulebooks> {
  /** Tells of each new snapshot, until the function that it returns is called. */
  readonly subscribe: (listener: () => void) => () => void;
  /** The same object until something changes. */
  readonly getSnapshot: () => Snapshot<Books>;
  /** Opens a room and takes its first seat. It gives the room's id. */
  readonly open: (opening: Opening & { readonly game: keyof Books }) => Answer<string>;
  /** Comes into a room: to the seat of `token`, or of the stored token, and otherwise to watch. */
  readonly enter: (room: string, token?: string) => Answer<string>;
  /** Takes a seat in the room that was entered. */
  readonly join: (name: string) => Answer;
  /** The opener seats a bot, of the rulebook's default level if none is given. */
  readonly addBot: (level?: string) => Answer;
  /** The opener clears a seat in the lobby. */
  readonly remove: (name: string) => Answer;
  /** The opener starts the match. */
  readonly start: () => Answer;
  /** Plays an action on the position in the snapshot. So the second of a double tap is refused. */
  readonly move: (action: ActionIn<Books>) => Answer;
  /** Asks for the seat's legal actions, which are not sent otherwise. */
  readonly legalActions: () => Answer<readonly ActionIn<Books>[]>;
  /** Gives up the seat in the lobby. In a match, a bot plays it or it resigns, as the room says. */
  readonly leave: () => Answer;
  /** Takes the seat back after leaving. */
  readonly takeBack: () => Answer;
  /** After the end, starts another match with the same people. */
  readonly rematch: () => Answer;
  /** Disconnects, keeping the seat. Whatever still waits is answered `closed`, and may have taken effect. */
  readonly close: () => void;
}
