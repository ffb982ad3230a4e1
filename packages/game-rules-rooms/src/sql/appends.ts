import { sql, type Kysely, type Transaction } from "kysely";
import type { RoomWrite } from "../host/store.js";
import { putPlaces } from "./places.js";
import { allowingCaughtErrors } from "./postgres.js";
import type { SqlDatabase } from "./types.js";

type Write = RoomWrite<never>;

/** Whether a write was stored; `undefined` if its room was locked, or is not there. */
type Outcome = boolean | undefined;

/** How long a batch waits for the one before, which may be on a connection that has died. */
const PATIENCE_MS = 10;

/**
 * Appends records. Those that arrive together, or during a commit, share the next one, since that is
 * most of what a small write costs. One that does more than add a record to a room commits alone.
 */
export function appender<Tables>({ db, dialect }: SqlDatabase<Tables>) {
  let batch: { writes: Write[]; stored: Promise<Outcome[]> } | undefined;
  let previous: Promise<unknown> = Promise.resolve();

  function openBatch() {
    const writes: Write[] = [];
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const stored = Promise.race([previous, patience]).then(async () => {
      await new Promise((resolve) => setImmediate(resolve));
      batch = undefined;
      if (dialect === "postgres") return writeAll(db, writes);
      return db.transaction().execute(async (transaction) => {
        const written = [];
        for (const write of writes) written.push(await writeOne(transaction, write));
        return written;
      });
    });
    previous = stored.catch(() => undefined);
    return { writes, stored };
  }

  return async (write: RoomWrite<Transaction<Tables>>): Promise<boolean> => {
    if (write.version > 1 && !write.alongside && !write.places && !write.replacesEarlier) {
      const { writes, stored } = (batch ??= openBatch());
      const place = writes.push(write) - 1;
      const outcome = (await stored)[place];
      if (outcome !== undefined) return outcome;
    }
    return writeAlone({ db, dialect }, write);
  };
}

/** Undoes a transaction. */
class PlaceTaken extends Error {}

async function writeAlone<Tables>(
  { db, dialect }: SqlDatabase<Tables>,
  write: RoomWrite<Transaction<Tables>>,
) {
  const { room, version, places, replacesEarlier, alongside } = write;
  try {
    return await db.transaction().execute(async (on) => {
      if (!(await writeOne(on, write))) return false;
      if (places && !(await putPlaces(on, room, places))) throw new PlaceTaken();
      if (replacesEarlier) {
        await sql`delete from room_records where room = ${room} and version < ${version}`.execute(
          on,
        );
      }
      if (alongside) await allowingCaughtErrors(dialect, on, alongside);
      return true;
    });
  } catch (error) {
    if (error instanceof PlaceTaken) return false;
    throw error;
  }
}

async function writeOne<Tables>(on: Transaction<Tables>, write: Write) {
  const { room, version, record, due, summary = null } = write;
  const advance =
    version === 1
      ? sql`insert into rooms (id, version, due, summary)
          values (${room}, 1, ${due}, ${summary ?? ""}) on conflict do nothing`
      : sql`update rooms set version = ${version}, due = ${due}, summary = coalesce(${summary}, summary)
          where id = ${room} and version = ${version - 1}`;
  if (!(await advance.execute(on)).numAffectedRows) return false;
  await sql`insert into room_records (room, version, record)
    values (${room}, ${version}, ${record})`.execute(on);
  return true;
}

/** One statement for PostgreSQL. It passes over locked rooms, so that none holds up the others. */
async function writeAll<Tables>(db: Kysely<Tables>, writes: Write[]): Promise<Outcome[]> {
  const each = (key: keyof Write) => writes.map((write) => write[key]);
  const { rows } = await sql<{ id: string; place: number | null }>`
    with locked as (select id from rooms where id = any(${each("room")}) for update skip locked),
    advanced as (
      update rooms set version = next.version, due = next.due, summary = coalesce(next.summary, rooms.summary)
      from locked, unnest(${each("room")}::text[], ${each("version")}::integer[],
        ${each("record")}::text[], ${each("due")}::bigint[], ${each("summary")}::text[])
        with ordinality as next (room, version, record, due, summary, place)
      where rooms.id = locked.id and rooms.id = next.room and rooms.version = next.version - 1
      returning next.room, next.version, next.record, next.place),
    inserted as (insert into room_records (room, version, record) select room, version, record from advanced)
    select id, place::integer from locked left join advanced on room = id`.execute(db);
  const placeOf = new Map(rows.map(({ id, place }) => [id, place]));
  return writes.map(({ room }, at) =>
    placeOf.has(room) ? placeOf.get(room) === at + 1 : undefined,
  );
}
