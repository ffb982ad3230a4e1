import { reuseGames, type Random, type Rulebook } from "game-rules-core";
import { MATCH_STEPS } from "../room/play.js";
import { rulebookOf } from "../room/room.js";
import type { Ids } from "../room/services.js";
import { memoryStore } from "./memory-store.js";
import type { BotRequest, HostOptions, Limits } from "./options.js";
import { StoppableClock } from "./stoppable-clock.js";
import type { RoomStore } from "./store.js";

type Hooks = Pick<HostOptions<unknown>, "allow" | "meta" | "pool" | "onEvent" | "alongside">;

/** A host's options with their defaults, and the counts that all its parts add to. */
export interface Settings extends Hooks {
  readonly rulebooks: readonly Rulebook[];
  readonly store: RoomStore<unknown>;
  readonly clock: StoppableClock;
  readonly random: Random;
  readonly ids: Ids;
  readonly hostId: string;
  readonly botPaceMs: number;
  readonly runBot: (request: BotRequest) => unknown;
  readonly limits: Required<Limits>;
  readonly counts: Record<"commands" | "refusals" | "records" | "errors", number>;
  readonly report: (what: string, room: string | undefined, cause: unknown) => void;
}

export function settingsOf(options: HostOptions<unknown>): Settings {
  const { clock, random, ids, log, limits = {} } = options;
  const rulebooks = options.rulebooks.map(reuseGames);
  const runHere = ({ game, level, view, seat, legalActions }: BotRequest) =>
    rulebookOf(rulebooks, game).bots[level](view, random, { seat, legalActions });
  const idleMs = limits.idleMs ?? 24 * 60 * 60 * 1000;
  const counts = { commands: 0, refusals: 0, records: 0, errors: 0 };
  return {
    ...options,
    rulebooks,
    store: options.store ?? memoryStore(),
    hostId: ids.token().slice(-16),
    botPaceMs: options.botPaceMs ?? 1000,
    runBot: options.runBot ?? runHere,
    limits: {
      messageBytes: limits.messageBytes ?? 65_536,
      messagesPerSecond: limits.messagesPerSecond ?? 20,
      unsentBytes: limits.unsentBytes ?? 1_048_576,
      connections: limits.connections ?? 10_000,
      watchers: limits.watchers ?? 50,
      rooms: limits.rooms ?? 10_000,
      cachedRooms: limits.cachedRooms ?? 2000,
      idleMs,
      idleMatchMs: limits.idleMatchMs ?? idleMs,
      matchSteps: limits.matchSteps ?? MATCH_STEPS,
      botMs: limits.botMs ?? 10_000,
    },
    clock: new StoppableClock(clock),
    counts,
    report(what, room, cause) {
      counts.errors++;
      log?.error(what, { room, cause: cause instanceof Error ? cause.message : cause });
    },
  };
}
