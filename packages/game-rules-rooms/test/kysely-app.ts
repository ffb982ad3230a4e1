// An app that kysely-range.slow.test.ts installs beside each Kysely. It prints what became of two writes.
import { openDatabase, sqlStore, type Migration } from "game-rules-rooms/sql";
import type { Transaction } from "kysely";

interface Tables {
  wins: { name: string };
}

const wins: Migration = {
  up: ({ schema }) =>
    schema
      .createTable("wins")
      .addColumn("name", "text", (column) => column.primaryKey())
      .execute(),
};
const database = await openDatabase<Tables>(process.argv[2], { migrations: () => ({ wins }) });
const store = await sqlStore(database);

/** The second time its query fails, and it takes no notice. */
async function alongside(transaction: Transaction<Tables>) {
  await transaction.insertInto("wins").values({ name: "Ann" }).execute().catch(String);
}
const acknowledged = [];
for (const version of [1, 2]) {
  const write = { room: "a", version, record: "{}", due: null, alongside };
  acknowledged.push(await store.append(write).catch(() => false));
}
console.log(JSON.stringify({ acknowledged, stored: (await store.read("a", 0))?.length }));
await database.db.destroy();
