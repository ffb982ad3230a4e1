import type { Failure, Refusal } from "game-rules-core";
import { refuse } from "../room/refusals.js";
import { inUseAfter, keys } from "./directory.js";
import type { Settings } from "./settings.js";

/** Counting takes longer the more rooms there are, so far below the limit a count is trusted for this long. */
const COUNT_MS = 10_000;

/** Decides whether a client may open another room. */
export class Capacity {
  readonly #settings: Settings;
  #count = { rooms: 0, at: -Infinity };

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** @param opener - The signed-in person who would open it, if any. */
  async refuseRoom(opener: string | undefined): Promise<Failure<Refusal> | undefined> {
    const { reportLimit, limits } = this.#settings;
    if (opener !== undefined && (await this.#hasTooMany(opener))) {
      reportLimit("roomsPerPerson");
      return refuse(
        "too-many-rooms",
        `You have opened ${limits.roomsPerPerson} rooms that are unfinished.`,
      );
    }
    if (!(await this.#isFull())) return undefined;
    reportLimit("rooms");
    return refuse("too-many-rooms", "This server has no space for another room.");
  }

  async #hasTooMany(opener: string): Promise<boolean> {
    const { store, limits } = this.#settings;
    if (limits.roomsPerPerson === Infinity) return false;
    const found = await store.find?.(keys.openedBy(opener), undefined, limits.roomsPerPerson);
    return found !== undefined && found.length >= limits.roomsPerPerson;
  }

  async #isFull(): Promise<boolean> {
    const { store, clock, limits } = this.#settings;
    if (limits.rooms === Infinity) return false;
    const now = clock.now();
    if (++this.#count.rooms < 0.9 * limits.rooms && now < this.#count.at + COUNT_MS) return false;
    const rooms = await store.count(store.find && inUseAfter(now));
    this.#count = { rooms: rooms + 1, at: now };
    return rooms >= limits.rooms;
  }
}
