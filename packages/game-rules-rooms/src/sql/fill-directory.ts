import { sql, type Kysely } from "kysely";
import { entryFrom } from "../host/directory.js";
import { readAtMost, type RoomStore } from "../host/store.js";
import { readWithoutRules } from "../room/records.js";
import { roomsWhere } from "./scan.js";

const ROOMS_PER_COMMIT = 50;

/**
 * Adds the places that rooms of an earlier release lack. It can be cut short at any point, and run on
 * several hosts at once.
 */
export async function fillDirectory<Tables>(db: Kysely<Tables>, store: Pick<RoomStore, "read">) {
  const ids = await roomsWhere(
    db,
    sql`not exists (select 1 from room_places where room = id and substr(key, 1, 6) = 'phase:')`,
  );
  while (ids.length > 0) {
    const entries: Awaited<ReturnType<typeof entryOf>>[] = [];
    for (const id of ids.splice(0, ROOMS_PER_COMMIT)) entries.push(await entryOf(id, store));
    await db.transaction().execute(async (on) => {
      for (const { id, version, summary, places = [] } of entries) {
        // A room that has changed meanwhile is left for the next start. One that has a summary keeps it.
        const { numAffectedRows } = await sql`update rooms
          set summary = case when exists (select 1 from room_places where room = id) then summary else ${summary ?? ""} end
          where id = ${id} and version = ${version}`.execute(on);
        for (const { key, rank } of numAffectedRows ? places : []) {
          await sql`insert into room_places (key, rank, room)
            values (${key}, ${rank}, ${id}) on conflict do nothing`.execute(on);
        }
      }
    });
  }
}

/** A damaged room must not keep the host from starting. It is logged when a host tries to load it. */
async function entryOf(id: string, store: Pick<RoomStore, "read">) {
  try {
    const { room, phase } = readWithoutRules((await readAtMost(store, id)) ?? []);
    // Only the rules know how many seats are free, but a listed room has its place and summary already.
    return { id, version: room.version, ...entryFrom(room, phase, 0) };
  } catch {
    return { id, version: 0, summary: undefined, places: [] };
  }
}
