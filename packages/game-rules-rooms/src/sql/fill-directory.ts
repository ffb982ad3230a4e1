import { sql, type Kysely } from "kysely";
import { entryOfRecords } from "../host/directory.js";
import { putPlaces } from "./places.js";

const ROOMS_AT_ONCE = 50;

/**
 * Enters the rooms of a release without a directory, which are those whose summary is null. It can be
 * cut short at any point, and run on several hosts at once.
 */
export async function fillDirectory<Tables>(db: Kysely<Tables>): Promise<void> {
  for (let rooms; (rooms = await nextRooms(db)).length > 0;) await enter(db, rooms);
}

async function nextRooms<Tables>(db: Kysely<Tables>) {
  const { rows } = await sql<{ id: string; version: number; record: string }>`
    select id, next.version, record
    from (select id, version from rooms where summary is null order by id limit ${ROOMS_AT_ONCE}) as next
    left join room_records on room = id order by id, room_records.version`.execute(db);
  const rooms = new Map<string, { version: number; records: string[] }>();
  for (const { id, version, record } of rows) {
    const room = rooms.get(id) ?? { version, records: [] };
    room.records.push(record);
    rooms.set(id, room);
  }
  return [...rooms].map(([id, { version, records }]) => ({
    id,
    version,
    ...entryIfSound(records),
  }));
}

/** A damaged room must not keep the host from starting. Whoever enters it is told. */
function entryIfSound(records: string[]) {
  try {
    return entryOfRecords(records);
  } catch {
    return undefined;
  }
}

function enter<Tables>(db: Kysely<Tables>, rooms: Awaited<ReturnType<typeof nextRooms>>) {
  return db.transaction().execute(async (transaction) => {
    for (const { id, version, summary = "", places } of rooms) {
      // A room that has changed meanwhile is read again in the next round.
      const { numAffectedRows } = await sql`update rooms set summary = ${summary}
        where id = ${id} and version = ${version} and summary is null`.execute(transaction);
      if (numAffectedRows && places) await putPlaces(transaction, id, places);
    }
  });
}
