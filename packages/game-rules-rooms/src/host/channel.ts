import type { Failure, Refusal } from "game-rules-core";
import type { ClientMessage, HostMessage } from "../protocol/messages.js";
import { parseClientMessage } from "../protocol/parse-message.js";
import { byteLength } from "../room/json.js";
import { refuse } from "../room/refusals.js";
import type { Connection } from "../room/services.js";
import type { Settings } from "./settings.js";

/** A connection that has been quiet may send two seconds' worth of messages at once. */
const BURST_MS = 2000;

// WebSocket close codes.
const [DONE, REFUSED] = [1000, 1008];
export const TRY_AGAIN = 1013;

export interface ChannelListener {
  /** Gets one message at a time, in order. It must not reject. */
  onMessage(message: ClientMessage): Promise<void>;
  onEnd(): void;
}

/** One client's connection: it holds what comes in to the limits, and numbers what goes out. */
export class Channel {
  ended = false;
  /** Who is at the other end, once that is known. */
  person: string | undefined;
  readonly #connection: Connection;
  readonly #settings: Settings;
  readonly #listener: ChannelListener;
  #queue: Promise<void> = Promise.resolve();
  #listening = true;
  #sent = 0;
  /** When the latest message would have come, had they all come at the permitted rate. */
  #paidUpAt = 0;

  constructor(connection: Connection, settings: Settings, listener: ChannelListener) {
    this.#connection = connection;
    this.#settings = settings;
    this.#listener = listener;
    connection.onClose(() => this.#end());
    connection.onMessage((text) => this.#receive(text));
  }

  /** @param fields - More members of the message, already as JSON. */
  send(message: Omit<HostMessage, "n"> | undefined, fields = ""): void {
    const own = message ? JSON.stringify(message).slice(1, -1) : "";
    if (this.ended || (!own && !fields)) return;
    if (this.#connection.bufferedAmount > this.#settings.limits.unsentBytes) {
      return this.drop("The client is not reading.");
    }
    this.#connection.send(`{"n":${++this.#sent}${fields && ","}${fields}${own && ","}${own}}`);
  }

  /** Closes the connection in a way that invites the client back. */
  drop(reason: string): void {
    this.#close(TRY_AGAIN, reason);
  }

  /** Closes the connection for good, and says why. */
  turnAway({ error }: Failure<Refusal>): void {
    this.send({ error });
    // A reason may have 123 bytes, and an app's code can be any text.
    this.#close(REFUSED, error.code.slice(0, 30));
  }

  /** Closes a connection that has had its one answer. */
  finish(): void {
    this.#close(DONE, "");
  }

  #close(code: number, reason: string): void {
    this.#connection.close(code, reason);
    this.#end();
  }

  #end(): void {
    if (this.ended) return;
    [this.ended, this.#listening] = [true, false];
    this.#listener.onEnd();
  }

  #receive(text: string): void {
    if (!this.#listening) return;
    const { clock, limits } = this.#settings;
    const now = clock.now();
    this.#paidUpAt = Math.max(this.#paidUpAt, now) + 1000 / limits.messagesPerSecond;
    if (this.#paidUpAt > now + BURST_MS) {
      // Messages within the limit are answered first. Otherwise a client that resends them all would never get further.
      this.#listening = false;
      return void this.#queue.then(() => this.drop("Too many messages."));
    }
    const message =
      byteLength(text) > limits.messageBytes
        ? refuse("message-too-large", `A message may have ${limits.messageBytes} bytes.`)
        : parseClientMessage(text);
    if (!message.ok) return this.turnAway(message);
    this.#queue = this.#queue.then(() => this.#listener.onMessage(message.value));
  }
}
