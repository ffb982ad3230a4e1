import { ok, type Refusal, type Result } from "game-rules-core";
import { ROOM_ID } from "../room/lobby.js";
import type { Query, RoomPage, RoomSummary } from "../protocol/messages.js";
import { refuse } from "../room/refusals.js";
import { phaseOf, rulebookOf, seatOf } from "../room/room.js";
import { keys, shownTo, summaryOf, type StoredSummary } from "./directory.js";
import { hash } from "./person.js";
import type { RoomCache } from "./room-cache.js";
import type { Settings } from "./settings.js";

const PAGE_SIZE = 20;

export const NO_DIRECTORY = /* @__PURE__ */ refuse(
  "no-directory",
  "This server's store has no directory of rooms.",
);

/** @param person - Who asks, if they are signed in. */
export async function answerQuery(
  query: Query,
  person: string | undefined,
  rooms: RoomCache,
  { store, rulebooks }: Settings,
): Promise<Result<RoomPage, Refusal>> {
  if (query.type === "peek") {
    const summaries: RoomSummary[] = [];
    for (const { room: id, token } of query.seats) {
      const room = ROOM_ID.test(id) ? await rooms.get(id).copy.refresh() : undefined;
      const asker = person ?? hash(token);
      if (!room || room.expired || seatOf(room, asker) === null) continue;
      const { max } = rulebookOf(rulebooks, room.game).seats;
      summaries.push(shownTo(asker, summaryOf(room, phaseOf(room), max)));
    }
    return ok({ rooms: summaries, next: null });
  }

  if (!store.find) return NO_DIRECTORY;
  const isMine = query.type === "mine";
  if (isMine && person === undefined) return refuse("not-signed-in", "Sign in to see your rooms.");
  const key = isMine ? keys.person(person ?? "") : keys.listed(query.game);
  const found = await store.find(key, query.after, PAGE_SIZE + 1);
  return ok({
    rooms: found
      .slice(0, PAGE_SIZE)
      .map(({ summary }) => shownTo(person, JSON.parse(summary) as StoredSummary))
      .filter(({ seat }) => !isMine || seat !== null),
    next: found.length > PAGE_SIZE ? found[PAGE_SIZE - 1].rank : null,
  });
}
