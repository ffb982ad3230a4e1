import { sql, type Kysely, type RawBuilder } from "kysely";

const ROOMS_AT_ONCE = 500;

/** The ids of the rooms that meet a condition. It asks in pages, so that no statement reaches its time limit. */
export async function roomsWhere<Tables>(db: Kysely<Tables>, condition: RawBuilder<unknown>) {
  const ids: string[] = [];
  for (let after = ""; ;) {
    const { rows } = await sql<{ id: string; met: unknown }>`
      select id, ${condition} as met from rooms where id > ${after} order by id limit ${ROOMS_AT_ONCE}`.execute(
      db,
    );
    ids.push(...rows.flatMap(({ id, met }) => (met ? id : [])));
    if (rows.length < ROOMS_AT_ONCE) return ids;
    after = rows[rows.length - 1].id;
  }
}
