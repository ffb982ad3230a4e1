import { sql, type Kysely, type Transaction } from "kysely";
import type { Found, Place } from "../host/store.js";

const nameOf = ({ key, rank }: Place) => JSON.stringify([key, rank]);

/**
 * Replaces the places of a room that the transaction has locked. It gives false if another room has one
 * of them, and then the transaction must be undone.
 */
export async function putPlaces<Tables>(
  on: Transaction<Tables>,
  room: string,
  places: readonly Place[],
): Promise<boolean> {
  const { rows } = await sql<Place>`select key, rank from room_places where room = ${room}`.execute(
    on,
  );
  const held = new Map(rows.map((place) => [nameOf(place), place]));
  const wanted = new Map(places.map((place) => [nameOf(place), place]));
  // Writers take places in one order, and give up none before they have all, so no two can deadlock.
  for (const [name, { key, rank }] of [...wanted].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (held.delete(name)) continue;
    const take = sql`insert into room_places (key, rank, room)
      values (${key}, ${rank}, ${room}) on conflict do nothing`;
    if (!(await take.execute(on)).numAffectedRows) return false;
  }
  for (const { key, rank } of held.values()) {
    await sql`delete from room_places where key = ${key} and rank = ${rank}`.execute(on);
  }
  return true;
}

export async function findRooms<Tables>(
  db: Kysely<Tables>,
  key: string,
  after: string | undefined,
  limit: number,
): Promise<Found[]> {
  // A client can send a NUL, which PostgreSQL refuses and libsql cuts text at. No place has one.
  if (key.includes("\0")) return [];
  const later = after === undefined ? sql`` : sql`and rank > ${after.split("\0")[0]}`;
  const { rows } = await sql<Found>`
    select room, rank, (select summary from rooms where id = room) as summary
    from room_places where key = ${key} ${later} order by rank limit ${limit}`.execute(db);
  return rows;
}
