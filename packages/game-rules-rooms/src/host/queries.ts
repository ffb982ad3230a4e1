import { ok, type Refusal, type Result } from "game-rules-core";
import type { Query, RoomPage, RoomSummary } from "../protocol/messages.js";
import { ROOM_ID } from "../room/lobby.js";
import { refuse } from "../room/refusals.js";
import { phaseOf, rulebookOf, seatOf, type RoomPhase } from "../room/room.js";
import { keys, shownTo, summaryOf, type StoredSummary } from "./directory.js";
import { Unloadable } from "./fault.js";
import { hash } from "./person.js";
import type { RoomCache } from "./room-cache.js";
import type { Settings } from "./settings.js";

const PAGE_SIZE = 20;

const PHASES = ["lobby", "playing", "over"] as const;

export const NO_DIRECTORY = /* @__PURE__ */ refuse(
  "no-directory",
  "This server's store has no directory of rooms.",
);

/** Which rooms `host.rooms` gives. */
export interface RoomFilter {
  /** Only those in which this signed-in person has a seat that they have not left. */
  readonly person?: string | undefined;
  /** Only those of this game. */
  readonly game?: string | undefined;
  /** Only those in this phase. */
  readonly phase?: RoomPhase | undefined;
  /** The `next` of the page before. */
  readonly after?: string | undefined;
}

/** @param person - Who asks, if they are signed in. */
export async function answerQuery(
  query: Query,
  person: string | undefined,
  rooms: RoomCache,
  settings: Settings,
): Promise<Result<RoomPage, Refusal>> {
  if (query.type === "peek") return ok(await peek(query.seats, person, rooms, settings));
  if (!settings.store.find) return NO_DIRECTORY;
  const { type, game, after, finished = true } = query;
  if (type === "list")
    return ok(await pageOf([keys.listed(game)], { person, after }, () => true, settings));
  if (person === undefined) return refuse("not-signed-in", "Sign in to see your rooms.");
  const isWanted = ({ seat, phase }: RoomSummary) =>
    seat !== null && (finished || phase !== "over");
  return ok(await pageOf([keys.person(person)], { person, after }, isWanted, settings));
}

export async function findRooms(filter: RoomFilter, settings: Settings): Promise<RoomPage> {
  if (!settings.store.find) throw new Error(NO_DIRECTORY.error.message);
  const { person, game, phase } = filter;
  const games = game === undefined ? settings.rulebooks.map(({ name }) => name) : [game];
  const lists =
    person === undefined
      ? games.flatMap((name) => (phase ? [phase] : PHASES).map((one) => keys.phase(one, name)))
      : [keys.person(person)];
  const isWanted = (room: RoomSummary) =>
    (game ?? room.game) === room.game &&
    (phase ?? room.phase) === room.phase &&
    (person === undefined || room.seat !== null);
  return pageOf(lists, filter, isWanted, settings);
}

/** Merges some of the directory's lists, and reads on until it has a page of the rooms that are wanted. */
async function pageOf(
  lists: readonly string[],
  { person, after }: RoomFilter,
  isWanted: (room: RoomSummary) => boolean,
  { store }: Settings,
): Promise<RoomPage> {
  const kept: { rank: string; room: RoomSummary }[] = [];
  for (let hasMore = true; hasMore && kept.length <= PAGE_SIZE;) {
    const heads = await Promise.all(
      lists.map(async (key) => (await store.find?.(key, after, PAGE_SIZE + 1)) ?? []),
    );
    const found = heads.flat().sort((a, b) => (a.rank < b.rank ? -1 : 1));
    hasMore = found.length > PAGE_SIZE;
    for (const { rank, summary } of found.slice(0, PAGE_SIZE + 1)) {
      const room = shownTo(person, JSON.parse(summary) as StoredSummary);
      if (isWanted(room)) kept.push({ rank, room });
      after = rank;
    }
  }
  const next = kept.length > PAGE_SIZE ? kept[PAGE_SIZE - 1].rank : null;
  return { rooms: kept.slice(0, PAGE_SIZE).map(({ room }) => room), next };
}

async function peek(
  seats: readonly { room: string; token: string }[],
  person: string | undefined,
  rooms: RoomCache,
  { rulebooks }: Settings,
): Promise<RoomPage> {
  const summaries: RoomSummary[] = [];
  const skipUnloadable = (error: unknown) => {
    if (!(error instanceof Unloadable)) throw error;
  };
  for (const { room: id, token } of seats) {
    const room = ROOM_ID.test(id) && (await rooms.get(id).copy.refresh().catch(skipUnloadable));
    const asker = person ?? hash(token);
    if (!room || room.expired || seatOf(room, asker) === null) continue;
    const { max } = rulebookOf(rulebooks, room.game).seats;
    summaries.push(shownTo(asker, summaryOf(room, phaseOf(room), max)));
  }
  return { rooms: summaries, next: null };
}
