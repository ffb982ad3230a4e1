import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import { freePort } from "tooling/postgres";
import { scratchFolder } from "tooling/scratch";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { realSockets } from "../../test/socket-twins";
import { Log } from "../index";
import { WebSocketServer } from "./index";

/** Gives "open", or the status and the body of the refusal. */
const dial = (url, headers) =>
  new Promise((resolve, reject) => {
    const ws = new WebSocket(url, { headers }).on("error", reject);
    ws.on("open", () => resolve("open", ws.terminate()));
    ws.on("unexpected-response", async (_, reply) =>
      resolve(`${reply.statusCode} ${await text(reply)}`),
    );
  });

const REFUSED = /^403 .*`origins`/;

describe.each([
  ["real", async (options, headers) => dial((await realSockets(options)).url, headers)],
  [
    "nulled",
    (options, headers) =>
      WebSocketServer.createNull(options)
        .simulateConnection({ headers })
        .then(
          () => "open",
          ({ status, message }) => `${status} ${message}`,
        ),
  ],
])("a %s server", (_, outcome) => {
  const log = Log.createNull();
  const host = "games.example";

  test.each([
    { host },
    { host, origin: "https://games.example" },
    { host: "Games.Example:443", origin: "https://games.example" },
    { host: "[::1]:3100", origin: "http://[::1]:3100" },
    {
      host: "127.0.0.1:3100",
      origin: "https://games.example",
      "x-forwarded-host": `${host}, inner`,
    },
  ])("lets in %j", async (headers) => expect(await outcome({}, headers)).toBe("open"));

  test.each([
    "https://elsewhere.example",
    "https://games.example:8443",
    "https://blog.games.example",
    "https://games.example.elsewhere.example",
    "null",
  ])("refuses a page of %s, and says why", async (origin) => {
    expect(await outcome({ log, accept: expect.unreachable }, { host, origin })).toMatch(REFUSED);
  });

  test("lets in its own pages and those of origins", async () => {
    const origins = ["http://LOCALHOST:5173/", "capacitor://localhost"];
    for (const origin of ["http://localhost:5173", "capacitor://localhost", `https://${host}`]) {
      expect(await outcome({ origins }, { host, origin })).toBe("open");
    }
    expect(await outcome({ origins, log }, { host, origin: "http://localhost" })).toMatch(REFUSED);
    expect(await outcome({ origins: "any" }, { host, origin: "null" })).toBe("open");
  });
});

test("only the first refusal is logged", async () => {
  const log = Log.createNull();
  const entries = log.trackEntries();
  const { url, server } = await realSockets({ log });
  for (const origin of ["http://localhost:5173", "http://localhost:5174"])
    await dial(url, { origin });
  expect(entries.data).toMatchObject([
    { origin: "http://localhost:5173", host: new URL(url).host },
  ]);
  expect(server.connections).toEqual([]);
});

test.each([["example.com"], ["localhost:5173"], ["https://*.example.com"]].map((list) => [list]))(
  "origins cannot be %j",
  (origins) => expect(() => WebSocketServer.create({ origins })).toThrow("is not an origin"),
);

const MODULES = "/usr/lib/apache2/modules";
const PROXIES = {
  "/usr/bin/caddy": {
    args: ["run", "--adapter", "caddyfile", "--config"],
    configure: (port, server) =>
      `{\nadmin off\n}\nhttp://127.0.0.1:${port} {\nbind 127.0.0.1\nreverse_proxy ${server}\n}`,
  },
  "/usr/sbin/apache2": {
    args: ["-DFOREGROUND", "-d", ".", "-f"],
    configure: (port, server) => `
      ${["mpm_event", "authz_core", "proxy", "proxy_http"]
        .map((name) => `LoadModule ${name}_module ${MODULES}/mod_${name}.so`)
        .join("\n")}
      ServerName 127.0.0.1
      Listen 127.0.0.1:${port}
      PidFile pid
      ErrorLog log
      ProxyPass / http://${server}/ upgrade=websocket`,
  },
};

for (const [program, { args, configure }] of Object.entries(PROXIES)) {
  if (!existsSync(program))
    console.warn(`Skipping the test behind ${program}: it is not installed.`);
  test.skipIf(!existsSync(program))(`behind ${program}, only its own pages connect`, async () => {
    const [{ url }, port] = [await realSockets({ log: Log.createNull() }), await freePort()];
    const cwd = scratchFolder({ "proxy.conf": configure(port, new URL(url).host) });
    // Apache signals its whole process group when it stops, so it gets one of its own.
    const options = { cwd, env: { HOME: cwd }, stdio: "ignore", detached: true };
    const proxy = spawn(program, [...args, "proxy.conf"], options);
    const closed = once(proxy, "close");
    onTestFinished(async () => void (proxy.kill(), await closed));

    const site = `http://127.0.0.1:${port}`;
    await expect.poll(() => dial(site, { origin: site }), { timeout: 60_000 }).toBe("open");
    expect(await dial(site, { origin: "https://elsewhere.example" })).toMatch(REFUSED);
  });
}
