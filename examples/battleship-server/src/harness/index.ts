// Real servers and databases on loopback, for the tests and the benchmarks.
export { openMigrated } from "../storage/migrations.js";
export { EMPTY_OLD_COLUMNS, type PlayerRow } from "../storage/tables.js";
export { sql } from "kysely";
export { NO_POSTGRES, postgresPrograms, startPostgres, type Postgres } from "tooling/postgres";
export { startProgram } from "tooling/program";
