import { sql } from "kysely";
import { expect, test } from "vitest";
import { openMigrated } from "../src/storage/migrations.js";
import { describeOnBoth, describeOnPostgres } from "./databases.js";
import { openApp } from "./servers.js";

describeOnBoth((database) => {
  test("a database that a newer release has upgraded is refused, plainly", async () => {
    const url = await database();
    const { db } = await openMigrated(url);
    await sql`insert into kysely_migration values ('999-later', '2999-01-01T00:00:00.000Z')`.execute(
      db,
    );
    await db.destroy();
    await expect(openMigrated(url)).rejects.toThrow(
      "A newer release has upgraded it (to 999-later)",
    );
  });
});

describeOnPostgres((postgres) => {
  test("servers on two search paths of one database keep apart", async () => {
    const url = await postgres().createDatabase();
    const one = await openApp(url);
    await sql`create schema other`.execute(one.db);
    const two = await openApp(`${url}?options=-c%20search_path%3Dother`);
    const { game } = await two.deployed();
    expect([(await one.get(game)).status, await one.ranking()]).toEqual([404, []]);
    expect((await two.get(game)).status).toBe(200);
  });
});
