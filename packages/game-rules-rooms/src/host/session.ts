import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import { legalActionsOf, refuse, type Failure, type Refusal } from "game-rules-core";
import type { RoomInput } from "../inputs.js";
import { ROOM_ID } from "../lobby.js";
import type { Greeting, HostMessage, Request } from "../messages.js";
import { parseClientMessage } from "../parse-message.js";
import { seatOf, type Room } from "../room.js";
import type { Connection } from "../services.js";
import { NO_ROOM } from "../step.js";
import { Feed } from "./feed.js";
import type { LiveRoom } from "./live-room.js";
import type { LiveRooms } from "./live-rooms.js";
import type { Settings } from "./options.js";

const GREETING_MS = 10_000;
const CONNECTIONS_PER_SEAT = 8;

// WebSocket close codes.
const REFUSED = 1008;
export const TRY_AGAIN = 1013;

const hash = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

/** Where a connection is, once it has greeted. */
interface Visit {
  readonly live: LiveRoom;
  readonly person: string;
  readonly feed: Feed;
}

/** One client's connection to the host. */
export class Session {
  readonly #connection: Connection;
  readonly #rooms: LiveRooms;
  readonly #settings: Settings;
  readonly #onEnd: () => void;
  readonly #cancelGreeting: () => void;
  #greeted = false;
  #visit: Visit | undefined;
  #ended = false;
  #sent = 0;
  /** When the messages so far will have been paid for, at the permitted rate. */
  #paidUpAt = 0;

  constructor(connection: Connection, rooms: LiveRooms, settings: Settings, onEnd: () => void) {
    this.#connection = connection;
    this.#rooms = rooms;
    this.#settings = settings;
    this.#onEnd = onEnd;
    this.#cancelGreeting = settings.clock.after(GREETING_MS, () => this.drop("No greeting came."));
    connection.onClose(() => this.#end());
    connection.onMessage((text) => {
      // The write may have been stored. The client sends it again, and its id keeps it from counting twice.
      this.#receive(text).catch((error) => {
        settings.report("a request failed", this.#visit?.live.cached.id, error);
        this.drop("The host failed.");
      });
    });
  }

  /** Closes the connection in a way that invites the client back. */
  drop(reason: string): void {
    this.#connection.close(TRY_AGAIN, reason);
    this.#end();
  }

  #turnAway({ error }: Failure<Refusal>): void {
    this.#send({ error });
    this.#connection.close(REFUSED, error.code);
    this.#end();
  }

  #end(): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#cancelGreeting();
    this.#onEnd();
    if (!this.#visit) return;
    const { live, person } = this.#visit;
    const { cached, visitors } = live;
    cached.listeners.delete(this.#tell);
    visitors.splice(visitors.indexOf(person), 1);
    if (!cached.room || seatOf(cached.room, person) === null) return;
    cached
      .submit([live.presence()])
      .catch((error) => this.#settings.report("the store failed", cached.id, error));
  }

  async #receive(text: string): Promise<void> {
    if (this.#ended) return;
    const { clock, limits } = this.#settings;
    const now = clock.now();
    this.#paidUpAt = Math.max(this.#paidUpAt, now) + 1000 / limits.messagesPerSecond;
    if (this.#paidUpAt > now + 2000) return this.drop("Too many messages.");
    if (isLonger(text, limits.messageBytes)) {
      return this.#turnAway(
        refuse("message-too-large", `A message may have ${limits.messageBytes} bytes.`),
      );
    }
    const message = parseClientMessage(text);
    if (!message.ok) return this.#turnAway(message);
    if ("token" in message.value) return this.#greeted ? undefined : this.#greet(message.value);
    if (this.#visit && this.#sent > 0) return this.#answer(this.#visit, message.value);
    this.drop("Wait for the answer to a greeting.");
  }

  async #greet(greeting: Greeting): Promise<void> {
    this.#greeted = true;
    this.#cancelGreeting();
    const { store, limits, rulebooks } = this.#settings;
    const person = hash(greeting.token);
    const id =
      greeting.type === "open" ? hash(`room ${greeting.token}`).slice(0, 16) : greeting.room;
    if (!ROOM_ID.test(id)) return this.#turnAway(NO_ROOM);
    const full =
      greeting.type === "open" && limits.rooms < Infinity && (await store.count()) >= limits.rooms;
    if (this.#ended) return;

    const live = this.#rooms.get(id);
    const feed = new Feed(
      person,
      greeting.type === "enter" ? greeting.since : undefined,
      rulebooks,
    );
    const admitted = await live.cached.submit((room) => {
      const refusal = room ? this.#refuseCrowd(room, live, person) : full && NO_MORE_ROOMS;
      if (refusal) return refusal;
      if (!this.#visit && !this.#ended) {
        this.#visit = { live, person, feed };
        live.visitors.push(person);
      }
      if (greeting.type === "enter") return [live.presence()];
      return [{ ...greeting, room: id, person } satisfies RoomInput, live.presence()];
    });
    if (!admitted.ok) return this.#turnAway(admitted);
    if (this.#ended) return;
    live.cached.listeners.add(this.#tell);
    this.#tell();
  }

  #refuseCrowd(room: Room, { visitors }: LiveRoom, person: string) {
    if (this.#visit) return undefined;
    const crowded =
      seatOf(room, person) === null
        ? visitors.filter((other) => seatOf(room, other) === null).length >=
          this.#settings.limits.watchers
        : visitors.filter((other) => other === person).length >= CONNECTIONS_PER_SEAT;
    return crowded ? refuse("room-crowded", "Too many are connected to this room.") : undefined;
  }

  async #answer({ live, person }: Visit, request: Request): Promise<void> {
    const { id } = request;
    const { cached } = live;
    if (!isCommand(request)) {
      const { room } = cached;
      const seat = room && request.type === "legalActions" ? seatOf(room, person) : null;
      return this.#reply({
        id,
        actions: room?.match && seat !== null ? legalActionsOf(room.match, seat) : [],
      });
    }
    const command = { ...request, person };
    const inputs = request.type === "join" ? [command, live.presence()] : [command];
    const result = await cached.submit(inputs, this.#tell);
    this.#reply(result.ok ? { id } : { id, error: result.error });
  }

  readonly #tell = () => this.#reply(undefined);

  /** Sends what is new, together with the answer to a request if there is one. */
  #reply(answer: Omit<HostMessage, "n"> | undefined): void {
    if (this.#ended || !this.#visit) return;
    const { live, feed } = this.#visit;
    if (!live.cached.room) return this.#turnAway(NO_ROOM);
    const news = feed.news(live.cached.room, this.#settings.clock.now());
    if (!news && !answer) return;
    if (this.#connection.bufferedAmount > this.#settings.limits.unsentBytes) {
      return this.drop("The client is not reading.");
    }
    this.#send(news, answer);
  }

  #send(...parts: (Omit<HostMessage, "n"> | undefined)[]): void {
    this.#connection.send(JSON.stringify(Object.assign({ n: ++this.#sent }, ...parts)));
  }
}

const NO_MORE_ROOMS = refuse("too-many-rooms", "This server has no space for another room.");

const isCommand = (
  request: Request,
): request is Exclude<Request, { type: "legalActions" | "ping" }> =>
  request.type !== "legalActions" && request.type !== "ping";

/** A UTF-16 unit takes one to three bytes, so most texts need no encoding. */
const isLonger = (text: string, bytes: number) =>
  text.length > bytes || (text.length * 3 > bytes && utf8ToBytes(text).length > bytes);
