// The yardstick, as a program of its own: a Hono route that makes one write, and nothing else.
import { openMigrated } from "@examples/battleship-server/harness";
import { serve } from "@hono/node-server";
import { Hono } from "hono";

const db = (await openMigrated(process.env.DATABASE_URL ?? "")).db.withTables<{
  counters: { id: number; count: number };
}>();
await db.schema
  .createTable("counters")
  .addColumn("id", "integer", (column) => column.primaryKey())
  .addColumn("count", "integer")
  .execute();
const rows = Array.from({ length: 100 }, (_, id) => ({ id, count: 0 }));
await db.insertInto("counters").values(rows).execute();

let count = 0;
const app = new Hono().post("/:id", async (c) => {
  const id = Number(c.req.param("id"));
  await db.updateTable("counters").set({ count: ++count }).where("id", "=", id).execute();
  return c.json({});
});
const serverOptions = { keepAliveTimeout: 65_000 };
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0, serverOptions }, ({ port }) => {
  console.log(`http://127.0.0.1:${port}`);
});
