import { reuseGames, type Random, type Rulebook } from "game-rules-core";
import { MATCH_BYTES, MATCH_STEPS } from "../room/play.js";
import { rulebookOf } from "../room/room.js";
import type { Ids } from "../room/services.js";
import { DAY_MS } from "../room/time.js";
import { Fault, Unloadable } from "./fault.js";
import type { BotRequest, HostOptions, Limits } from "./options.js";
import { checkQueues } from "./queues.js";
import { StoppableClock } from "./stoppable-clock.js";
import type { RoomStore } from "./store.js";

/** While a limit keeps being reached, it is logged this often. */
const LIMIT_LOG_MS = 60_000;

type Given = Pick<
  HostOptions<unknown>,
  "queues" | "allow" | "meta" | "pool" | "onEvent" | "alongside"
>;
type Count = "commands" | "refusals" | "records" | "commitMs" | "botMoves" | "botMs" | "errors";

/** A host's options with their defaults, its log, and the counts that all its parts add to. */
export interface Settings extends Given {
  readonly rulebooks: readonly Rulebook[];
  readonly store: RoomStore<unknown>;
  readonly clock: StoppableClock;
  readonly random: Random;
  readonly ids: Ids;
  readonly hostId: string;
  readonly botPaceMs: number;
  readonly runBot: (request: BotRequest) => unknown;
  readonly limits: Limits;
  readonly counts: Record<Count, number>;
  readonly report: (what: string, room: string | undefined, cause: unknown) => void;
  /** Logs what a read or write threw, and names the rules, a hook or the store as its source. */
  readonly reportFailure: (room: string | undefined, error: unknown) => void;
  readonly reportLimit: (limit: keyof Limits) => void;
}

export function settingsOf(options: HostOptions<unknown>): Settings {
  // eslint-disable-next-line no-restricted-globals -- A failure must be told to somebody, even with no `log`.
  const { clock, random, ids, store, log = console, queues = {} } = options;
  if (typeof (store as Partial<RoomStore> | undefined)?.append !== "function") {
    throw new TypeError(
      "createHost needs a store: `await sqlStore(database)` of game-rules-rooms/sql keeps rooms, and `memoryStore()` forgets them at a restart.",
    );
  }
  const rulebooks = options.rulebooks.map(reuseGames);
  checkQueues(queues, rulebooks);
  const runHere = ({ game, level, view, botMs, ...turn }: BotRequest) =>
    rulebookOf(rulebooks, game).bots[level](view, random, turn);
  const limits = limitsOf(options.limits);
  const counts = {
    commands: 0,
    refusals: 0,
    records: 0,
    commitMs: 0,
    botMoves: 0,
    botMs: 0,
    errors: 0,
  };
  const limitLoggedAt = new Map<string, number>();

  function report(what: string, room: string | undefined, cause: unknown) {
    if (cause instanceof Unloadable) return;
    counts.errors++;
    log.error(what, { room, cause: cause instanceof Error ? cause.message : cause });
  }

  return {
    ...options,
    rulebooks,
    hostId: ids.token().slice(-16),
    botPaceMs: options.botPaceMs ?? 1000,
    runBot: options.runBot ?? runHere,
    limits,
    clock: new StoppableClock(clock),
    counts,
    report,
    reportFailure: (room, error) =>
      report(`${error instanceof Fault ? error.culprit : "the store"} failed`, room, error),
    reportLimit(limit) {
      if (clock.now() < (limitLoggedAt.get(limit) ?? -Infinity) + LIMIT_LOG_MS) return;
      limitLoggedAt.set(limit, clock.now());
      report("a limit was reached", undefined, `limits.${limit} is ${limits[limit]}.`);
    },
  };
}

function limitsOf(given: HostOptions["limits"] = {}): Limits {
  return {
    messageBytes: given.messageBytes ?? 65_536,
    messagesPerSecond: given.messagesPerSecond ?? 20,
    unsentBytes: given.unsentBytes ?? 1_048_576,
    connections: given.connections ?? 10_000,
    watchers: given.watchers ?? 50,
    rooms: given.rooms ?? 10_000,
    roomsPerPerson: given.roomsPerPerson ?? 100,
    cachedRooms: given.cachedRooms ?? 2000,
    idleMs: given.idleMs ?? DAY_MS,
    idleMatchMs: given.idleMatchMs ?? Math.max(90 * DAY_MS, given.idleMs ?? 0),
    matchSteps: given.matchSteps ?? MATCH_STEPS,
    matchBytes: given.matchBytes ?? MATCH_BYTES,
    botMs: given.botMs ?? 10_000,
  };
}
