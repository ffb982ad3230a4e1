// Real servers and databases on loopback, for the tests and the benchmarks.
export { openDatabase } from "../storage/database.js";
export type { GameRow, PlayerRow, Tables } from "../storage/tables.js";
export { NO_POSTGRES, postgresPrograms, startPostgres, type Postgres } from "tooling/postgres";
export { spawnServer, type ServerProcess } from "./server-process.js";
