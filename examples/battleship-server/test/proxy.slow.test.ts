// The built program behind proxies that compress its replies.
import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { HttpClient } from "nullables";
import { freePort } from "tooling/postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "tooling/scratch";
import { sqliteFile } from "./databases.js";
import { callsTo, expectProblem, MAIN, startProgram } from "./servers.js";

const MODULES = "/usr/lib/apache2/modules";

/** Each has its command, its configuration, and whether it adds "-gzip" to an ETag. */
const PROXIES = [
  {
    command: ["caddy", "run", "--adapter", "caddyfile", "--config"],
    isInstalled: spawnSync("caddy", ["version"]).status === 0,
    // Caddy does so too in later versions than Debian's.
    changesTags: false,
    configure: (port, server) => `{
      admin off
    }
    http://127.0.0.1:${port} {
      bind 127.0.0.1
      encode gzip
      reverse_proxy ${server}
    }`,
  },
  {
    command: ["/usr/sbin/apache2", "-DFOREGROUND", "-d", ".", "-f"],
    isInstalled: existsSync(MODULES),
    changesTags: true,
    configure: (port, server) => `
      ${["mpm_event", "authz_core", "deflate", "proxy", "proxy_http"]
        .map((name) => `LoadModule ${name}_module ${MODULES}/mod_${name}.so`)
        .join("\n")}
      ServerName 127.0.0.1
      Listen 127.0.0.1:${port}
      PidFile pid
      ErrorLog log
      SetOutputFilter DEFLATE
      ProxyPass / ${server}/`,
  },
];

async function startProxied({ command: [program, ...args], configure }) {
  const [server, folder] = [await startProgram(sqliteFile()), scratchFolder()];
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  writeFileSync(join(folder, "proxy.conf"), configure(port, server.url));
  const env = { PATH: process.env.PATH, HOME: folder };
  // Apache signals its whole process group when it stops, so it gets one of its own.
  const options = { cwd: folder, env, stdio: "ignore", detached: true };
  const proxy = spawn(program, [...args, "proxy.conf"], options);
  const closed = once(proxy, "close");
  onTestFinished(async () => void (proxy.kill(), await closed));
  const calls = callsTo(HttpClient.create({ baseUrl: url }));
  await expect.poll(async () => (await calls.get("/")).status, { timeout: 60_000 }).toBe(200);
  return { ...calls, url };
}

for (const kind of PROXIES) {
  const [name] = kind.command;
  if (!kind.isInstalled) console.warn(`Skipping the tests behind ${name}: it is not installed.`);
  describe.skipIf(!kind.isInstalled)(`behind ${name}`, () => testsBehind(kind));
}

function testsBehind(kind) {
  test("its ETags work in conditions, and events are not held back", async () => {
    const proxy = await startProxied(kind);
    const { game, first, targets } = await proxy.deployed();
    const { etag, headers } = await proxy.get(game, first);
    expect(headers["content-encoding"]).toBe("gzip");
    if (kind.changesTags) expect(etag).toMatch(/-gzip"$/);
    expect((await proxy.get(game, first, { "if-none-match": etag })).status).toBe(304);

    const stream = await proxy.listen(game, first, etag);
    const fire = (at) => proxy.post(`${game}/turn/fire`, first, { at }, { "if-match": etag });
    expect((await fire(targets[0])).status).toBe(200);
    expectProblem(await fire(targets[1]), 412, "stale-revision");
    expect((await stream.next()).events).toMatchObject([{ shot: { at: targets[0] } }]);
  });

  test("two of our clients finish a game", async () => {
    const proxy = await startProxied(kind);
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
}
