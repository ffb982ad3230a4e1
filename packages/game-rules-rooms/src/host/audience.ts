import type { Failure, Refusal } from "game-rules-core";
import type { InputOf } from "../room/inputs.js";
import { isJoinable } from "../room/lobby.js";
import { refuse } from "../room/refusals.js";
import { rulebookOf, seatOf, type Room } from "../room/room.js";
import type { Settings } from "./settings.js";

const CONNECTIONS_PER_SEAT = 8;

const CROWDED = /* @__PURE__ */ refuse("room-crowded", "Too many are connected to this room.");

export interface Visitor {
  readonly person: string;
  turnAway(failure: Failure<Refusal>): void;
}

/** Who is connected to one room through this host. */
export class Audience {
  /** In the order that they came. */
  readonly visitors = new Set<Visitor>();
  readonly #settings: Settings;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  presence(liveHosts?: readonly string[]): InputOf<"presence"> {
    const people = [...this.visitors].map(({ person }) => person);
    return { type: "presence", host: this.#settings.hostId, people, liveHosts };
  }

  /** While a seat is free, a newcomer may be there to take it, so whoever has watched for longest is turned away. */
  makeSpaceFor(person: string, room: Room): Failure<Refusal> | undefined {
    const { limits, rulebooks } = this.#settings;
    const visitors = [...this.visitors];
    if (seatOf(room, person) !== null) {
      const own = visitors.filter((other) => other.person === person);
      return own.length < CONNECTIONS_PER_SEAT ? undefined : CROWDED;
    }
    const watchers = visitors.filter((other) => seatOf(room, other.person) === null);
    if (watchers.length < limits.watchers) return undefined;
    const maxSeats = rulebookOf(rulebooks, room.game).seats.max;
    if (room.barred?.includes(person) || !isJoinable(room, !room.match, maxSeats)) return CROWDED;
    watchers.at(0)?.turnAway(CROWDED);
    return undefined;
  }
}
