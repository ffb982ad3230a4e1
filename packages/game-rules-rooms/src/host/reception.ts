import { ok, type Failure, type Refusal, type Result } from "game-rules-core";
import { attempt, isRecord } from "game-rules-core/kit";
import { checkJson } from "../protocol/check-json.js";
import type { RoomInput } from "../room/inputs.js";
import { ROOM_ID } from "../room/lobby.js";
import type { Greeting } from "../protocol/messages.js";
import { checkTyped } from "../room/names.js";
import { NO_ROOM, refuse } from "../room/refusals.js";
import { seatOf, type Room } from "../room/room.js";
import { keys } from "./directory.js";
import type { Heartbeat } from "./heartbeat.js";
import { askApp, refusalByApp } from "./hooks.js";
import { hash } from "./person.js";
import { NO_DIRECTORY } from "./queries.js";
import type { HostedRoom, RoomCache } from "./room-cache.js";
import { BUSY } from "./room-copy.js";
import type { Settings } from "./settings.js";
import { asNewcomer, type Guest, type Visit } from "./visit.js";

const NO_MORE_ROOMS = /* @__PURE__ */ refuse(
  "too-many-rooms",
  "This server has no space for another room.",
);

/** Each try that fails means that somebody else was seated, so it takes a flood to use these up. */
const MAX_TRIES = 200;

/** Strangers owe each other nothing, so a quick match with no clock does not wait for ever. */
const QUICK_AWAY_SECONDS = 60;

/** Counting rooms takes longer the more there are, so far below the limit a count is trusted for a while. */
const COUNT_MS = 10_000;

type Of<Type> = Extract<Greeting, { type: Type }>;
type Admission = Promise<Result<Visit, Refusal>>;

/** One greeting on its way in. */
export interface Arrival extends Guest {
  readonly channel: { readonly ended: boolean };
  /** Makes the connection a visitor of a room, in place of any that it tried before. */
  visit(hosted: HostedRoom): Visit;
}

/** Takes a greeting to its room: one that is there, a new one, or a quick match. */
export class Reception {
  readonly #rooms: RoomCache;
  readonly #heartbeat: Heartbeat;
  readonly #settings: Settings;
  #count = { rooms: 0, at: -Infinity };
  /** By what is asked for: the latest request, for which the next one waits. */
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(rooms: RoomCache, heartbeat: Heartbeat, settings: Settings) {
    this.#rooms = rooms;
    this.#heartbeat = heartbeat;
    this.#settings = settings;
  }

  admit(greeting: Greeting, arrival: Arrival): Admission {
    if (greeting.type === "enter") return this.#enter(greeting.room, arrival);
    if (greeting.type === "open") return this.#open(greeting, arrival);
    return this.#quickMatch(greeting, arrival);
  }

  async #enter(id: string, arrival: Arrival): Admission {
    if (!ROOM_ID.test(id)) return NO_ROOM;
    const settings = this.#settings;
    // Only `allow` needs the very latest of the room.
    const room = await this.#rooms.get(id).copy.refresh(settings.allow ? Infinity : 1);
    if (!room) return NO_ROOM;
    const refusal = await refusalByApp({ ...askerOf(arrival), type: "enter", room }, settings);
    if (refusal) return refusal;
    // A dead host's people must not be taken for company, in whose time others were away.
    const liveHosts = room.awaySeconds ? await this.#heartbeat.liveHostsFor(room) : undefined;
    return this.#bringIn(id, arrival, () => [], liveHosts);
  }

  async #open({ protocol, token, ...opening }: Of<"open">, arrival: Arrival): Admission {
    const id = hash(`room ${token}`).slice(0, 16);
    const known = await this.#rooms.get(id).copy.refresh();
    if (known && seatOf(known, arrival.person) !== null) return this.#enter(id, arrival);

    const newcomer = asNewcomer(arrival, opening.name);
    const request = { ...opening, name: newcomer.name, ...askerOf(arrival) };
    const refusal = (await refusalByApp(request, this.#settings)) ?? (await this.#refuseIfFull());
    if (refusal) return refusal;
    const open = {
      ...opening,
      ...newcomer,
      room: id,
      meta: await askApp(this.#settings.meta, request, this.#settings),
    };
    return this.#bringIn(id, arrival, () => [open]);
  }

  async #quickMatch({ protocol, token, ...ask }: Of<"quickMatch">, arrival: Arrival): Admission {
    const { store, ids } = this.#settings;
    const find = async (key: string) => (await store.find?.(key, undefined, 1))?.at(0)?.room;
    if (!store.find) return NO_DIRECTORY;
    const ticket = hash(`ticket ${token} ${arrival.person}`).slice(0, 32);
    const seated = await find(keys.ticket(ticket));
    if (seated) return this.#enter(seated, arrival);

    const typed = attempt(() => arrival.identity ?? checkTyped(ask.name));
    if (!typed.ok) return typed;
    const newcomer = { ...asNewcomer(arrival, ask.name), fitName: true };
    const request = { ...ask, name: newcomer.name, ...askerOf(arrival) };
    const refusal = await refusalByApp(request, this.#settings);
    if (refusal) return refusal;
    const wanted = attempt(() => whatIsAsked(ask));
    if (!wanted.ok) return wanted;
    const pool = await askApp(this.#settings.pool, request, this.#settings);
    const meta = await askApp(this.#settings.meta, request, this.#settings);
    const key = hash(JSON.stringify([wanted.value, pool], inOrder)).slice(0, 32);
    const queue = { ...wanted.value, ...newcomer, type: "queue", key, ticket, meta } as const;

    // The store lets one room alone have the queue, and one the ticket. Whoever loses a race looks again.
    return this.#inTurn(key, async () => {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const found = (await find(keys.ticket(ticket))) ?? (await find(keys.queue(key)));
        const full = found ? undefined : await this.#refuseIfFull();
        if (full) return full;
        const id = found ?? hash(ids.token()).slice(0, 16);
        const room = found ? await this.#rooms.get(id).copy.refresh() : undefined;
        const liveHosts = room && (await this.#heartbeat.liveHostsFor(room));
        const input = { ...queue, room: id };
        let tried = false;
        const result = await this.#bringIn(id, arrival, (room, { audience }) => {
          if (arrival.channel.ended) return refuse("closed", "The client has gone.");
          if (tried || (found && !room)) return BUSY;
          tried = true;
          return room ? [audience.presence(liveHosts), input] : [input];
        });
        if (result.ok || !LOST_RACE.includes(result.error.code)) return result;
      }
      return BUSY;
    });
  }

  async #bringIn(
    id: string,
    arrival: Arrival,
    choose: (room: Room | undefined, hosted: HostedRoom) => RoomInput[] | Failure<Refusal>,
    liveHosts?: readonly string[],
  ): Admission {
    const hosted = this.#rooms.get(id);
    const { copy, audience } = hosted;
    let visit: Visit | undefined;
    const result = await copy.submit((room) => {
      const inputs = choose(room, hosted);
      if ("ok" in inputs) return inputs;
      const isEntering = room && !visit && inputs.length === 0;
      const refusal = isEntering && audience.makeSpaceFor(arrival.person, room);
      if (refusal) return refusal;
      visit ??= arrival.visit(hosted);
      return [...inputs, audience.presence(liveHosts)];
    });
    if (!result.ok) return result;
    return visit ? ok(visit) : NO_ROOM;
  }

  async #refuseIfFull(): Promise<Failure<Refusal> | undefined> {
    const { store, clock, limits } = this.#settings;
    if (limits.rooms === Infinity) return undefined;
    const now = clock.now();
    if (++this.#count.rooms < 0.9 * limits.rooms && now < this.#count.at + COUNT_MS)
      return undefined;
    const rooms = await store.count();
    this.#count = { rooms: rooms + 1, at: now };
    return rooms >= limits.rooms ? NO_MORE_ROOMS : undefined;
  }

  /** People on one host need not race each other. */
  #inTurn(key: string, job: () => Admission): Admission {
    const result = (this.#queues.get(key) ?? Promise.resolve()).then(job);
    const done = () => this.#queues.get(key) === ended && this.#queues.delete(key);
    const ended: Promise<unknown> = result.then(done, done);
    this.#queues.set(key, ended);
    return result;
  }
}

const LOST_RACE = ["room-busy", "already-started", "no-such-room"] as readonly string[];

const askerOf = ({ person, identity }: Guest) => ({ person, signedIn: identity !== undefined });

/** With its defaults filled in, so that two ways of asking for one thing meet. */
function whatIsAsked(ask: Omit<Of<"quickMatch">, "protocol" | "token">) {
  const { game, players, turnSeconds, absence = "bot", rematch = "agreed", chat = false } = ask;
  const awaySeconds =
    ask.awaySeconds ?? (turnSeconds === undefined ? QUICK_AWAY_SECONDS : undefined);
  const options = checkJson(ask.options, "options") ?? undefined;
  return { game, players, options, turnSeconds, absence, awaySeconds, rematch, chat };
}

const inOrder = (_: string, value: unknown) =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
