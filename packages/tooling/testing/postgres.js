import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

const DEBIAN = "/usr/lib/postgresql";

export const NO_POSTGRES = `PostgreSQL is not installed: no pg_ctl on PATH or under ${DEBIAN}.`;

/** The folder of PostgreSQL's server programs, if it is installed. */
export const postgresPrograms = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).map((major) => join(DEBIAN, major, "bin")),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) =>
  ["pg_ctl", "postgres", "createdb"].every((name) => existsSync(join(folder, name))),
);

/**
 * @typedef {object} Postgres
 * @property {() => Promise<string>} createDatabase Makes an empty database, and gives its URL.
 * @property {() => Promise<void>} crash Stops it as a crash would.
 * @property {() => Promise<void>} start
 * @property {() => Promise<void>} remove Stops it, and deletes its files.
 */

/**
 * A PostgreSQL of its own, in a temporary folder. Without `fsync` it is quick and unsafe.
 * @param {{ fsync: boolean }} options
 * @returns {Promise<Postgres>}
 */
export async function startPostgres({ fsync }) {
  const programs = postgresPrograms;
  if (programs === undefined) throw new Error(NO_POSTGRES);
  const folder = mkdtempSync(join(tmpdir(), "game-rules-postgres-"));
  const user = unprivilegedOwner(folder);
  /** @type {(name: string, ...args: string[]) => Promise<void>} */
  const run = async (name, ...args) => {
    const options = { ...user, cwd: folder };
    await promisify(execFile)(join(programs, name), ["-D", "data", ...args], options);
  };

  const [port, password] = [await freePort(), randomUUID()];
  writeFileSync(join(folder, "password"), password);
  const login = ["--username=postgres", "--pwfile=password", "--auth=scram-sha-256"];
  await run("initdb", ...login, "--encoding=UTF8", "--locale=C", "--no-sync");
  const flags = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=${fsync}`;
  const start = () => run("pg_ctl", "start", "--wait", "--log=log", "-o", flags);
  const crash = () => run("pg_ctl", "stop", "--mode=immediate");
  await start();

  /** @param {string} name */
  const urlOf = (name) => `postgres://postgres:${password}@127.0.0.1:${port}/${name}`;
  let databases = 0;
  return {
    start,
    crash,
    async createDatabase() {
      const name = `games_${++databases}`;
      const args = [`--maintenance-db=${urlOf("postgres")}`, name];
      await promisify(execFile)(join(programs, "createdb"), args);
      return urlOf(name);
    },
    async remove() {
      if (existsSync(join(folder, "data/postmaster.pid"))) await crash();
      rmSync(folder, { recursive: true });
    },
  };
}

/**
 * Servers refuse to run as root. For root, this hands a folder to nobody, and gives that user.
 * @param {string} folder
 */
export function unprivilegedOwner(folder) {
  if (process.getuid?.() !== 0) return undefined;
  const user = { uid: nobody("-u"), gid: nobody("-g") };
  chownSync(folder, user.uid, user.gid);
  return user;
}

/** @param {string} flag */
const nobody = (flag) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
