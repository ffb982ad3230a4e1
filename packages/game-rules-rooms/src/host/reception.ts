import { ok, type Failure, type Refusal, type Result } from "game-rules-core";
import type { Greeting } from "../protocol/messages.js";
import type { RoomInput } from "../room/inputs.js";
import { ROOM_ID } from "../room/lobby.js";
import { NO_ROOM } from "../room/refusals.js";
import { isUnderWay, seatOf, type Room } from "../room/room.js";
import type { Capacity } from "./capacity.js";
import { keys } from "./directory.js";
import { INTERNAL_ERROR } from "./fault.js";
import type { Heartbeat } from "./heartbeat.js";
import { askApp, refusalByApp } from "./hooks.js";
import { Lanes } from "./lanes.js";
import { hash } from "./person.js";
import type { HostedRoom, RoomCache } from "./room-cache.js";
import type { Settings } from "./settings.js";
import { askerOf, asNewcomer, type Guest, type Visit } from "./visit.js";

export type GreetingOf<Type> = Extract<Greeting, { type: Type }>;
export type Admission = Promise<Result<Visit, Refusal>>;

/** A connection that has greeted the host, and is not yet in a room. */
export interface Arrival extends Guest {
  readonly channel: { readonly ended: boolean };
  /** Makes the connection a visitor of a room, in place of any that it tried before. */
  visit(hosted: HostedRoom): Visit;
}

/** Takes a new connection into a room that exists, or into one that it opens. */
export class Reception {
  readonly #rooms: RoomCache;
  readonly #heartbeat: Heartbeat;
  readonly #capacity: Capacity;
  readonly #settings: Settings;
  readonly #openers = new Lanes();

  constructor(rooms: RoomCache, heartbeat: Heartbeat, capacity: Capacity, settings: Settings) {
    this.#rooms = rooms;
    this.#heartbeat = heartbeat;
    this.#capacity = capacity;
    this.#settings = settings;
  }

  async enter(id: string, arrival: Arrival): Admission {
    if (!ROOM_ID.test(id)) return NO_ROOM;
    const settings = this.#settings;
    // Only `allow` needs the very latest of the room.
    const room = await this.#rooms.get(id).copy.refresh(settings.allow ? Infinity : 1);
    if (!room) return NO_ROOM;
    const askedAt = settings.clock.now();
    const refusal = await refusalByApp({ ...askerOf(arrival), type: "enter", room }, settings);
    if (refusal === INTERNAL_ERROR && isUnderWay(room) && seatOf(room, arrival.person) !== null) {
      this.#rooms.get(id).copy.excuseSince(askedAt);
      // An error closes the connection in a way that makes the client try again.
      throw new Error("A player cannot come back to their match while allow fails.");
    }
    if (refusal) return refusal;
    // Time away counts only while somebody is there, and the people of a dead host are not.
    const liveHosts = room.awaySeconds ? await this.#heartbeat.liveHostsFor(room) : undefined;
    return this.bringIn(id, arrival, () => [], liveHosts);
  }

  /** One person's openings take turns, so that many at once cannot all pass the limit. */
  open({ protocol, token, ...opening }: GreetingOf<"open">, arrival: Arrival): Admission {
    return this.#openers.run(arrival.person, async () => {
      const id = hash(`room ${token}`).slice(0, 16);
      const known = await this.#rooms.get(id).copy.refresh();
      if (known && seatOf(known, arrival.person) !== null) return this.enter(id, arrival);

      const newcomer = asNewcomer(arrival, opening.name);
      const request = { ...opening, name: newcomer.name, ...askerOf(arrival) };
      const refusal =
        (await refusalByApp(request, this.#settings)) ??
        (await this.#capacity.refuseRoom(arrival.identity?.person));
      if (refusal) return refusal;
      const meta = await askApp(this.#settings.meta, request, this.#settings);
      return this.bringIn(id, arrival, () => [{ ...opening, ...newcomer, room: id, meta }]);
    });
  }

  /** Applies some inputs, and in the same write notes that the person is connected. */
  async bringIn(
    id: string,
    arrival: Arrival,
    choose: (room: Room | undefined) => RoomInput[] | Failure<Refusal>,
    liveHosts?: readonly string[],
  ): Admission {
    const hosted = this.#rooms.get(id);
    const { copy, audience } = hosted;
    let visit: Visit | undefined;
    const result = await copy.submit((room) => {
      const inputs = choose(room);
      if ("ok" in inputs) return inputs;
      const takesSeat = inputs.length > 0 && (!room || seatOf(room, arrival.person) === null);
      const refusal = room && !visit && !takesSeat && audience.makeSpaceFor(arrival.person, room);
      if (refusal) return refusal;
      visit ??= arrival.visit(hosted);
      return [...inputs, audience.presence(liveHosts)];
    });
    if (!result.ok) return result;
    return visit ? ok(visit) : NO_ROOM;
  }

  /** Whoever goes to another room, in another tab or on another device, no longer offers a rematch. */
  async withdrawOffers(person: string, exceptIn?: string): Promise<void> {
    for (const { room } of (await this.#settings.store.find?.(keys.offer(person), undefined, 10)) ??
      []) {
      if (room === exceptIn) continue;
      await this.#rooms.get(room).copy.submitQuietly([{ type: "withdrawOffer", person }]);
    }
  }
}
