import { Migrator, sql, type Migration } from "kysely";
import type { SqlDatabase } from "./types.js";

export async function migrate<Tables>(
  { db, dialect }: SqlDatabase<Tables>,
  migrations: Record<string, Migration>,
): Promise<void> {
  const ownSchema = sql<{ name: string }>`select current_schema() as name`;
  const migrator = new Migrator({
    db,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    // Or Kysely takes a table of that name in any other schema for its own.
    ...(dialect === "postgres" && {
      migrationTableSchema: (await ownSchema.execute(db)).rows[0].name,
    }),
  });
  // Kysely neither locks nor rolls back a migration on SQLite.
  if (dialect === "sqlite") await sql`begin`.execute(db);
  const error = (await migrator.migrateToLatest()).error as Error | undefined;
  if (dialect === "sqlite") await sql.raw(error ? "rollback" : "commit").execute(db);
  if (!error) return;
  const unknown = /previously executed migration (\S+) is missing/.exec(error.message)?.[1];
  if (unknown === undefined) throw error;
  throw new Error(
    `A newer release has upgraded it (to ${unknown}). Run that release, or a later one.`,
  );
}
