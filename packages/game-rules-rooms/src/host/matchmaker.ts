import { attempt, isRecord } from "game-rules-core/kit";
import { UNCONFIRMED } from "../room/gathering.js";
import type { InputOf } from "../room/inputs.js";
import { checkTyped } from "../room/names.js";
import { refuse } from "../room/refusals.js";
import type { Capacity } from "./capacity.js";
import { keys } from "./directory.js";
import { askApp, refusalByApp } from "./hooks.js";
import { Lanes } from "./lanes.js";
import { hash } from "./person.js";
import { NO_DIRECTORY } from "./queries.js";
import { whatIsWanted } from "./queues.js";
import type { Admission, Arrival, GreetingOf, Reception } from "./reception.js";
import type { RoomCache } from "./room-cache.js";
import { BUSY } from "./room-copy.js";
import type { Settings } from "./settings.js";
import { askerOf, asNewcomer } from "./visit.js";

/** A try fails only when somebody else has been seated, so it takes a flood of requests to use these up. */
const MAX_TRIES = 200;

/** The refusals which mean that another host was quicker. */
const LOST_RACE = ["room-busy", "already-started", "already-playing", "no-such-room"];

type Ask = Omit<InputOf<"queue">, "room">;

/**
 * Seats people who ask for a quick match. Hosts need no lock for this, because the directory lets only
 * one room gather for a request, hold a ticket, or seat a person from a queue.
 */
export class Matchmaker {
  readonly #rooms: RoomCache;
  readonly #reception: Reception;
  readonly #capacity: Capacity;
  readonly #settings: Settings;
  /** People on one host who want the same thing take turns, and so never race each other. */
  readonly #lanes = new Lanes();

  constructor(rooms: RoomCache, reception: Reception, capacity: Capacity, settings: Settings) {
    this.#rooms = rooms;
    this.#reception = reception;
    this.#capacity = capacity;
    this.#settings = settings;
  }

  async admit(greeting: GreetingOf<"quickMatch">, arrival: Arrival): Admission {
    const settings = this.#settings;
    const { token, request: id, name = "" } = greeting;
    if (!settings.store.find) return NO_DIRECTORY;
    const ticket = hash(`ticket ${token} ${arrival.person}${id ?? ""}`).slice(0, 32);
    const seatedIn = await this.#find(keys.ticket(ticket));
    if (seatedIn) return this.#reception.enter(seatedIn, arrival);

    const typed = attempt(() => arrival.identity ?? checkTyped(name));
    if (!typed.ok) return typed;
    const wanted = whatIsWanted(greeting, settings.queues ?? {});
    if (!wanted.ok) return wanted;
    const newcomer = { ...asNewcomer(arrival, name), fitName: true };
    const request = {
      ...wanted.value,
      name: newcomer.name,
      ...askerOf(arrival),
      type: "quickMatch",
    } as const;
    const refusal = await refusalByApp(request, settings);
    if (refusal) return refusal;
    const pool = await askApp(settings.pool, request, settings);
    const meta = await askApp(settings.meta, request, settings);
    const key = hash(JSON.stringify([wanted.value, pool], withSortedKeys)).slice(0, 32);
    const ask = { ...wanted.value, ...newcomer, type: "queue", key, ticket, meta } as const;

    await this.#reception.withdrawOffers(arrival.person);
    return this.#lanes.run(key, async () => {
      for (let tries = 0; tries < MAX_TRIES; tries++) {
        const result = await this.#trySeating(ask, arrival);
        if (result.ok || !LOST_RACE.includes(result.error.code)) return result;
      }
      return BUSY;
    });
  }

  /** Takes the person to the seat that they have, or else to the room that gathers, or else to a new one. */
  async #trySeating(ask: Ask, arrival: Arrival): Admission {
    const { queue, person, ticket, key } = ask;
    const found =
      (await this.#find(keys.ticket(ticket))) ??
      (queue === undefined ? undefined : await this.#find(keys.queueSeat(queue, person))) ??
      (await this.#find(keys.gathering(key)));
    const opener = queue === undefined ? arrival.identity?.person : undefined;
    const full = found ? undefined : await this.#capacity.refuseRoom(opener);
    if (full) return full;

    const id = found ?? hash(this.#settings.ids.token()).slice(0, 16);
    const result = await this.#reception.bringIn(id, arrival, (room) => {
      if (arrival.channel.ended) return refuse("closed", "The client has gone.");
      return found && !room ? BUSY : [{ ...ask, room: id }];
    });
    if (result === UNCONFIRMED) await this.#rooms.get(id).copy.changeWithin(250);
    return result;
  }

  async #find(key: string): Promise<string | undefined> {
    return (await this.#settings.store.find?.(key, undefined, 1))?.at(0)?.room;
  }
}

const withSortedKeys = (_: string, value: unknown) =>
  isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
