// The built program behind Caddy, which compresses replies and rewrites their ETags.
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { HttpClient } from "nullables";
import { freePort } from "tooling/postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { sqliteFile, temporaryFolder } from "./databases.js";
import { callsTo, expectProblem, MAIN, startProgram } from "./servers.js";

const hasCaddy = spawnSync("caddy", ["version"]).status === 0;
if (!hasCaddy) console.warn("Skipping the tests behind a proxy: they need caddy.");

async function startProxied() {
  const [server, folder, port] = [
    await startProgram(sqliteFile()),
    temporaryFolder(),
    await freePort(),
  ];
  const url = `http://127.0.0.1:${port}`;
  const site = `${url} {\n bind 127.0.0.1\n encode gzip\n reverse_proxy ${server.url}\n}`;
  writeFileSync(join(folder, "Caddyfile"), `{\n admin off\n}\n${site}\n`);
  const env = { PATH: process.env.PATH, HOME: folder };
  const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });
  const closed = once(caddy, "close");
  onTestFinished(async () => void (caddy.kill("SIGKILL"), await closed));
  const calls = callsTo(HttpClient.create({ baseUrl: url }));
  await expect.poll(async () => (await calls.get("/")).status, { timeout: 60_000 }).toBe(200);
  return { ...calls, url };
}

describe.skipIf(!hasCaddy)("behind a compressing proxy", () => {
  test("its ETags work in conditions, and events are not held back", async () => {
    const proxy = await startProxied();
    const { game, first, targets } = await proxy.deployed();
    const { etag, headers } = await proxy.get(game, first);
    expect([headers["content-encoding"], etag]).toEqual(["gzip", expect.stringMatching(/-gzip"$/)]);
    expect((await proxy.get(game, first, { "if-none-match": etag })).status).toBe(304);

    const stream = await proxy.listen(game, first, etag);
    const fire = (at) => proxy.post(`${game}/turn/fire`, first, { at }, { "if-match": etag });
    expect((await fire(targets[0])).status).toBe(200);
    expectProblem(await fire(targets[1]), 412, "stale-revision");
    expect((await stream.next()).events).toMatchObject([{ shot: { at: targets[0] } }]);
  });

  test("two of our clients finish a game", async () => {
    const proxy = await startProxied();
    const bot = (...args) =>
      promisify(execFile)(
        process.execPath,
        [fileURLToPath(MAIN), "bot", "--url", proxy.url, ...args],
        { env: {} },
      );
    const outputs = await Promise.all([bot(), bot("--join")]);
    expect(outputs.map(({ stderr }) => stderr)).toEqual(["", ""]);
    expect((await proxy.ranking()).map(([, win]) => win)).toEqual([1, 0]);
  });
});
