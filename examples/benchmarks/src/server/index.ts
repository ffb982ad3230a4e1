import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  NO_POSTGRES,
  postgresPrograms,
  startPostgres,
  startProgram,
} from "@examples/battleship-server/harness";
import type { Report } from "../report.js";
import { measureBystander } from "./bystander.js";
import { fill } from "./fill.js";
import { measureGrowth, SIZES } from "./growth.js";
import { measureThroughput } from "./throughput.js";

const SERVER = new URL(import.meta.resolve("@examples/battleship-server/main"));
const BARE = new URL("server/bare.js", import.meta.url);

export async function run(report: Report): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "battleship-benchmark-"));
  let files = 0;
  try {
    await measure(report, "SQLite", () => Promise.resolve(join(folder, `${++files}.sqlite`)));
  } finally {
    rmSync(folder, { recursive: true });
  }

  if (!postgresPrograms) return report.line(`Not measured on PostgreSQL. ${NO_POSTGRES}`);
  const postgres = await startPostgres({ fsync: true });
  try {
    await measure(report, "PostgreSQL", () => postgres.createDatabase());
  } finally {
    await postgres.remove();
  }
}

async function measure(report: Report, name: string, createDatabase: () => Promise<string>) {
  const running: { stop(): Promise<unknown> }[] = [];
  const start = async (program: URL, database: string) => {
    const server = await startProgram(program, { env: { DATABASE_URL: database } });
    running.push(server);
    return server.url;
  };
  try {
    const server = await start(SERVER, await createDatabase());
    await measureThroughput(report, name, server, await start(BARE, await createDatabase()));
    await measureBystander(report, name, server);

    const servers = [];
    for (const [index, size] of SIZES.entries()) {
      report.progress(`${name}, storing finished games`, index, SIZES.length);
      const database = await createDatabase();
      await (await startProgram(SERVER, { env: { DATABASE_URL: database } })).stop();
      await fill(database, size);
      servers.push(await start(SERVER, database));
    }
    await measureGrowth(report, name, servers);
  } finally {
    await Promise.all(running.map((server) => server.stop()));
  }
}
