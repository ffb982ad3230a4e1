import fc from "fast-check";
import { once } from "node:events";
import { createServer } from "node:http";
import { createConnection } from "node:net";
import { text } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { describe, expect, expectTypeOf, onTestFinished, test } from "vitest";
import { closing, connect, nextMessage, socketTwins } from "../../test/socket-twins";
import { Clock, HttpClient, Log } from "../index";
import { WebSocketClient, WebSocketServer } from "./index";

const until = (condition) => expect.poll(condition, { timeout: 60_000, interval: 5 }).toBe(true);

/** Resolves once all that the server's end has sent, pings included, has been read and answered. */
async function roundTrip({ clientEnd, serverEnd }) {
  serverEnd.send("there");
  await nextMessage(clientEnd);
  await setImmediate();
  await setImmediate();
}

describe.each(socketTwins)("WebSocketServer, %s", (_twin, start) => {
  test("hands over each connection with its request, and loses no early message", async () => {
    const { server, client, url } = await start({ path: "/rooms" });
    const arriving = new Promise((resolve) => server.onConnection((...both) => resolve(both)));
    const clientEnd = await client.connect(`${url}?id=7`);
    clientEnd.send("first");
    clientEnd.close();
    const [serverEnd, request] = await arriving;
    expect(request).toMatchObject({ url: "/rooms?id=7", remoteAddress: "127.0.0.1" });
    expect(await closing(serverEnd)).toEqual({ code: 1000, reason: "" });
    expect([await nextMessage(serverEnd), server.connections]).toEqual(["first", []]);
  });

  test("turns down what accept does", async () => {
    const { client, url } = await start({ accept: (request) => request.url.endsWith("?yes") });
    await expect(client.connect(`${url}?no`)).rejects.toMatchObject({
      code: "refused",
      status: 401,
    });
    expect((await client.connect(`${url}?yes`)).isOpen).toBe(true);
  });

  test("waits for accept, and hands the listener what it found", async () => {
    const users = { "/?ann": { name: "Ann" }, "/?false": false, "/?null": null, "/?empty": "" };
    const accept = async ({ url }) => (await setImmediate(), users[url]);
    const { server, client, url } = await start({ accept });
    const found = [];
    server.onConnection((_connection, _request, user) => found.push(user));
    for (const query of ["false", "null", "empty", "nobody"]) {
      await expect(client.connect(`${url}?${query}`)).rejects.toMatchObject({ code: "refused" });
    }
    await client.connect(`${url}?ann`);
    expect(found).toEqual([{ name: "Ann" }]);
  });

  test("refuses and logs when accept throws, rejects or never answers, and goes on", async () => {
    const [clock, log] = [Clock.createNull(), Log.createNull()];
    const entries = log.trackEntries();
    const answers = [
      () => JSON.parse("{"),
      () => Promise.reject(new Error("No database.")),
      () => new Promise(() => void clock.advance(10_000)),
      () => true,
    ];
    const { client, url } = await start({ clock, log, accept: () => answers.shift()() });
    while (answers.length > 1) {
      await expect(client.connect(url)).rejects.toMatchObject({ code: "refused", status: 500 });
    }
    expect((await client.connect(url)).isOpen).toBe(true);
    expect(entries.data.map(({ error }) => error.name)).toEqual([
      "SyntaxError",
      "Error",
      "TimeoutError",
    ]);
  });

  test.each([
    ["has yet to answer", new Promise(() => {})],
    ["says yes", true],
  ])("lets nobody in once it is closed, though accept %s", async (_, verdict) => {
    const accept = () => (queueMicrotask(() => server.close()), verdict);
    const { server, client, url } = await start({ clock: Clock.createNull(), accept });
    await expect(client.connect(url)).rejects.toMatchObject({ code: "refused" });
    expect(server.connections).toEqual([]);
  });

  test("by default notices within 24 seconds a line that was cut just after a pong", async () => {
    const clock = Clock.createNull();
    const ends = await connect(await start({ clock }));
    await clock.advance(12_000);
    await roundTrip(ends);
    ends.clientEnd.simulateStall();
    await clock.advance(24_000);
    expect(ends.serverEnd.isOpen).toBe(false);
    ends.clientEnd.simulateDrop();
  });

  test("shows what waits for a peer that does not read, and sends it all later", async () => {
    const { clientEnd, serverEnd } = await connect(await start());
    const [received, resume] = [clientEnd.trackReceived(), clientEnd.simulateStall()];
    let sent = 0;
    for (; serverEnd.bufferedAmount < 1e6 && sent < 500; sent++) {
      serverEnd.send("x".repeat(1e5));
      await setImmediate();
    }
    expect([serverEnd.bufferedAmount >= 1e6, received.data]).toEqual([true, []]);
    resume();
    await until(() => received.data.length === sent && serverEnd.bufferedAmount === 0);
  });

  test("stops reading what nobody listens to, until somebody does", async () => {
    const { clientEnd, serverEnd } = await connect(await start());
    let sent = 0;
    for (; clientEnd.bufferedAmount < 1e6 && sent < 500; sent++) {
      clientEnd.send("x".repeat(1e5));
      await setImmediate();
    }
    expect(sent).toBeLessThan(500);
    const received = serverEnd.trackReceived();
    await until(() => received.data.length === sent);
  });

  test("keeps a quiet peer that answers pings, and drops one that has silently gone", async () => {
    const clock = Clock.createNull();
    const ends = await connect(await start({ clock, heartbeatMs: 1000 }));
    for (let beat = 0; beat < 3; beat++) {
      await clock.advance(1000);
      await roundTrip(ends);
    }
    const resume = ends.clientEnd.simulateStall();
    await clock.advance(1999);
    expect(ends.serverEnd.isOpen).toBe(true);
    await clock.advance(1);
    expect(await closing(ends.serverEnd)).toEqual({ code: 1006, reason: "" });
    resume();
    expect(await closing(ends.clientEnd)).toEqual({ code: 1006, reason: "" });
  });

  test("closes every connection with 1001, a stalled one too, and then refuses", async () => {
    const sockets = await start();
    const [first, stalled] = [await connect(sockets), await connect(sockets)];
    stalled.clientEnd.simulateStall();
    await sockets.server.close();
    const ends = await Promise.all([first.clientEnd, stalled.serverEnd].map(closing));
    expect(ends.map(({ code }) => code)).toEqual([1001, 1001]);
    await expect(sockets.client.connect(sockets.url)).rejects.toMatchObject({ code: "refused" });
    await expect(sockets.server.listen()).rejects.toMatchObject({ code: "listen-failed" });
    stalled.clientEnd.simulateDrop();
  });

  test("takes a simulated connection, and tracks what it sends", async () => {
    const { server } = await start({ path: "/rooms" });
    const sent = server.trackSent();
    server.onConnection((connection, { headers }) => connection.send(headers.cookie));
    const clientEnd = await server.simulateConnection({ headers: { Cookie: "a=1" } });
    expect([await nextMessage(clientEnd), sent.data]).toEqual(["a=1", ["a=1"]]);
  });

  test("refuses settings that make no sense", async () => {
    for (const options of [{ heartbeatMs: 0 }, { maxMessageBytes: NaN }, { path: "rooms" }]) {
      await expect(async () => start(options)).rejects.toThrow(RangeError);
    }
    const { server } = await start();
    await expect(server.listen({ port: 65_536 })).rejects.toMatchObject({ code: "listen-failed" });
  });
});

test("both twins carry any conversation, and any end to it, alike", async () => {
  const side = fc.constantFrom("clientEnd", "serverEnd");
  const unit = fc.constantFrom("a", "é", "🦢", "\uD800", "\uFEFF", "\0");
  const reason = fc.string({ unit, maxLength: 80, size: "max" });
  const ending = fc.oneof(
    fc.tuple(fc.constant("close"), fc.constantFrom(1000, 1005, 1008, 1015, 3000, 4999), reason),
    fc.constant(["simulateDrop"]),
  );
  const messages = fc.array(fc.tuple(side, fc.string({ unit })), { maxLength: 6 });

  async function converse(start, maxMessageBytes, said, ender, [method, ...args]) {
    const sockets = await start({ maxMessageBytes }, { maxMessageBytes });
    const ends = await connect(sockets);
    const heard = [];
    for (const [from, text] of said) {
      const to = ends[from === "clientEnd" ? "serverEnd" : "clientEnd"];
      ends[from].send(text);
      heard.push(await Promise.race([nextMessage(to), closing(to)]));
      if (!to.isOpen) await closing(ends[from]);
    }
    try {
      ends[ender][method](...args);
    } catch ({ name }) {
      heard.push(name);
      ends[ender].close();
    }
    heard.push(await Promise.all(Object.values(ends).map(closing)));
    await sockets.server.close();
    return heard;
  }

  const limit = fc.oneof(fc.nat(30), fc.constantFrom(2 ** 32 + 1, Infinity));
  await fc.assert(
    fc.asyncProperty(limit, messages, side, ending, async (...script) => {
      const [real, nulled] = socketTwins.map(([, start]) => converse(start, ...script));
      expect(await nulled).toEqual(await real);
    }),
  );
});

test("a port that is taken fails listen on both twins", async () => {
  const taken = WebSocketServer.create();
  onTestFinished(() => taken.close());
  const { port } = await taken.listen();
  const servers = [
    WebSocketServer.create(),
    WebSocketServer.createNull({ failure: "listen-failed" }),
  ];
  for (const server of servers) {
    await expect(server.listen({ port })).rejects.toMatchObject({
      code: "listen-failed",
      message: expect.stringContaining("address already in use"),
    });
  }
});

test("the listener's type is what accept gives when it says yes", () => {
  const accept = ({ url }) => url === "/" && Promise.resolve(url ? { name: "Ann" } : undefined);
  const server = WebSocketServer.createNull({ accept });
  server.onConnection((_connection, _request, user) => expectTypeOf(user.name).toBeString());
  expectTypeOf(server).toExtend<WebSocketServer>();
});

/** A bare connection to an HTTP server that echoes each request, and has sockets attached. */
async function dialAttached(options) {
  const http = createServer(async (request, response) =>
    response.end(
      `[${request.method} ${request.url} ${request.headers.name} ${await text(request)}]`,
    ),
  ).listen(0, "127.0.0.1");
  await once(http, "listening");
  const server = WebSocketServer.create(options);
  server.attach(http);
  onTestFinished(() => (http.close(), server.close()));
  return { http, server, socket: createConnection(http.address().port, "127.0.0.1") };
}

test.each([
  ["no body", "GET", "\r\n", "", ""],
  ["a body that comes in two parts", "POST", "Content-Length: 4\r\n\r\nab", "cd", "abcd"],
  ["chunks", "POST", "Transfer-Encoding: chunked\r\n\r\n2\r\nab\r\n", "0\r\n\r\n", "ab"],
])("an offer of h2c with %s is served as plain HTTP", async (_, method, first, rest, body) => {
  const { http, socket } = await dialAttached();
  const offer = "Connection: Upgrade, close\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAA";
  socket.write(`${method} /a?b HTTP/1.1\r\nHost: x\r\n${offer}\r\nName: Zoë\r\n${first}`, "latin1");
  http.on("request", () => socket.write(rest));
  const reply = await text(socket);
  expect(reply).toMatch(/^HTTP\/1.1 200 /);
  expect(reply).toContain(`[${method} /a?b Zoë ${body}]`);
});

test("a peer that resets its connection while accept thinks is forgotten", async () => {
  let allow;
  const { http, server, socket } = await dialAttached({
    accept: () => new Promise((resolve) => (allow = resolve)),
  });
  const key = `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==`;
  socket.write(
    `GET / HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${key}\r\n\r\n`,
  );
  const [stream] = await once(http, "connection");
  await until(() => allow !== undefined);
  socket.resetAndDestroy();
  await until(() => stream.destroyed);
  allow(true);
  await setImmediate();
  expect(server.connections).toEqual([]);
});

test("servers share an HTTP server by path, and leave it running when they close", async () => {
  const http = createServer((_request, response) => response.end("page")).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const baseUrl = `http://127.0.0.1:${http.address().port}`;
  const servers = ["/a", "/b"].map((path) => {
    const server = WebSocketServer.create({ path });
    server.onConnection((connection) => connection.send(path));
    server.attach(http);
    return server;
  });
  const client = WebSocketClient.create({ baseUrl });
  const greeting = (path) => client.connect(path).then(nextMessage, ({ code }) => code);

  expect(await Promise.all(["/a", "/b", "/c"].map(greeting))).toEqual(["/a", "/b", "refused"]);
  await servers[0].close();
  expect(await Promise.all(["/a", "/b"].map(greeting))).toEqual(["refused", "/b"]);
  await servers[1].close();
  expect(http.listenerCount("upgrade")).toBe(0);
  expect((await HttpClient.create({ baseUrl }).request({ url: "/" })).body).toBe("page");
});
