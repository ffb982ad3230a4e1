import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { freePort, unprivilegedOwner } from "./postgres.js";

export const NO_PGBOUNCER = "PgBouncer is not installed: no pgbouncer on PATH or in /usr/sbin.";

export const pgbouncerProgram = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "pgbouncer"))
  .find(existsSync);

/**
 * A PgBouncer of its own in front of a database, with default settings but for the mode.
 * @param {string} databaseUrl
 * @param {"session" | "transaction"} mode
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>}
 */
export async function startPgBouncer(databaseUrl, mode) {
  if (pgbouncerProgram === undefined) throw new Error(NO_PGBOUNCER);
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), "game-rules-pgbouncer-"));
  const user = unprivilegedOwner(folder);
  const port = await freePort();
  const settings = [
    ...["[databases]", `* = host=${url.hostname} port=${url.port}`, "[pgbouncer]"],
    ...["listen_addr = 127.0.0.1", `listen_port = ${port}`, "unix_socket_dir ="],
    ...["auth_type = scram-sha-256", "auth_file = users", `pool_mode = ${mode}`],
  ];
  writeFileSync(join(folder, "settings.ini"), `${settings.join("\n")}\n`);
  writeFileSync(join(folder, "users"), `"${url.username}" "${url.password}"\n`);

  const child = spawn(pgbouncerProgram, ["settings.ini"], { ...user, cwd: folder });
  const ended = once(child, "close");
  let log = "";
  await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => (log += text).includes("process up") && resolve(undefined));
    ended.then(() => reject(new Error(`PgBouncer did not start: ${log}`)), reject);
  });
  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      child.kill("SIGKILL");
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
