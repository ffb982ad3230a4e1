import { describeWithChromium } from "tooling/chromium";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer as PlainServer } from "ws";
import { listen } from "../../test/loopback";
import { useSite } from "../../test/page";
import { nulledSockets, realSockets } from "../../test/socket-twins";
import { Clock, ResponsesExhaustedError, WebSocketClient } from "../index";
import { WebSocketClient as WsClient } from "../ws";

/** Echoes each message, except for those that tell it to end the connection. */
function echo(connection, { url }) {
  if (url.endsWith("?greet")) {
    connection.send("one");
    connection.send("two");
    connection.close(1013, "busy");
  }
  connection.onMessage((text) => {
    if (text === "close") connection.close(4001, "é".repeat(100));
    else if (text === "drop") connection.simulateDrop();
    else connection.send(text);
  });
}

// These and the scenarios also run in the page, so they use only their arguments.
function hearAll(connection) {
  const received = connection.trackReceived();
  return new Promise((resolve) => connection.onClose((end) => resolve([...received.data, end])));
}

// The page is served from another port than the sockets.
const SERVER = {
  path: "/a",
  origins: "any",
  maxMessageBytes: 20,
  accept: ({ url }) => !url.endsWith("?expired"),
};

function contract(start, run, seesStatus = false) {
  async function outcomeOf(scenario, clientOptions) {
    const { server, client, url } = await start(SERVER, clientOptions);
    server.onConnection(echo);
    return run(scenario, client, url, clientOptions);
  }

  test("carries any text in order, tracks it, and hears the server close", async () => {
    const outcome = await outcomeOf(async (client, url, hearAll) => {
      const [connects, sent] = [client.trackConnects(), client.trackSent()];
      const connection = await client.connect(`${url.replace("ws:", "http:")}#part`);
      const open = client.connections.length;
      for (const text of ["", "a\uFEFF🦢\0", "\uD800", "close"]) connection.send(text);
      const heard = await hearAll(connection);
      connection.send("never sent");
      connection.close();
      const after = [connection.isOpen, connection.bufferedAmount, client.connections.length];
      return { heard, open, after, tracked: [connects.data.length, sent.data.length] };
    });
    expect(outcome).toEqual({
      heard: ["", "a\uFEFF🦢\0", "\uFFFD", { code: 4001, reason: "é".repeat(61) }],
      open: 1,
      after: [false, 0, 0],
      tracked: [1, 4],
    });
  });

  test("keeps messages and the close for listeners that come late", async () => {
    const outcome = await outcomeOf(async (client, url, hearAll) => {
      const connection = await client.connect(`${url}?greet`);
      while (connection.isOpen) await new Promise((resolve) => setTimeout(resolve, 5));
      return hearAll(connection);
    });
    expect(outcome).toEqual(["one", "two", { code: 1013, reason: "busy" }]);
  });

  test("hears nothing more after its own close", async () => {
    const outcome = await outcomeOf(async (client, url, hearAll) => {
      const connection = await client.connect(url);
      connection.send("unheard");
      connection.close(4000, "bye");
      return hearAll(connection);
    });
    expect(outcome).toEqual([{ code: 4000, reason: "bye" }]);
  });

  test("refuses a code that a browser cannot send", async () => {
    const outcome = await outcomeOf(async (client, url) => {
      const connection = await client.connect(url);
      const attempts = [1001, 1008, 2999, 5000, 3000.5].map(async (code) => connection.close(code));
      return [(await Promise.allSettled(attempts)).map((a) => a.reason.name), connection.isOpen];
    });
    expect(outcome).toEqual([Array(5).fill("RangeError"), true]);
  });

  test("ends with 1006 when dropped, and with 1009 past either end's limit", async () => {
    const scenario = (client, url, hearAll) =>
      Promise.all(
        ["drop", "é".repeat(11), "é".repeat(6)].map(async (text) => {
          const connection = await client.connect(url);
          connection.send(text);
          return hearAll(connection);
        }),
      );
    const ends = [1006, 1009, 1009].map((code) => [{ code, reason: "" }]);
    expect(await outcomeOf(scenario, { maxMessageBytes: 11 })).toEqual(ends);
  });

  test("holds a simulated message during a stall, and takes a simulated drop", async () => {
    const outcome = await outcomeOf(async (client, url, hearAll) => {
      const connection = await client.connect(url);
      const [received, resume] = [connection.trackReceived(), connection.simulateStall()];
      connection.simulateMessage("late");
      await new Promise((resolve) => setTimeout(resolve, 5));
      const during = received.data;
      resume();
      connection.onMessage(() => connection.simulateDrop());
      return [during, await hearAll(connection)];
    });
    expect(outcome).toEqual([[], ["late", { code: 1006, reason: "" }]]);
  });

  test("can tell that accept refused it, by the status or else by the close code", async () => {
    const outcome = await outcomeOf((client, url, hearAll) =>
      client.connect(`${url}?expired`).then(
        (connection) => (connection.send("hello"), hearAll(connection)),
        ({ status }) => status,
      ),
    );
    expect(outcome).toEqual(seesStatus ? 401 : [{ code: 3000, reason: "Unauthorized" }]);
  });

  test("says why it cannot connect, and keeps the path out of the message", async () => {
    const outcome = await outcomeOf(async (client, url) => {
      const controller = new AbortController();
      const attempts = [`${url}secret`, "data:,", "ws://"].map((bad) => client.connect(bad));
      attempts.push(client.connect(url, controller));
      controller.abort();
      const errors = (await Promise.allSettled(attempts)).map(({ reason }) => reason);
      return [errors.map(({ name, code }) => `${name} ${code}`), errors[0].message];
    });
    expect(outcome).toEqual([
      ["refused", "invalid-url", "invalid-url", "aborted"].map((code) => `WebSocketError ${code}`),
      expect.stringMatching(
        /^The connection to ws:\/\/127\.0\.0\.1:\d+ was refused( with the status 404)?\.$/,
      ),
    ]);
  });
}

const runHere = (scenario, client, url) => scenario(client, url, hearAll);

describe("WebSocketClient, on ws", () => contract(realSockets, runHere, true));

describe("WebSocketClient, nulled", () => contract(nulledSockets, runHere, true));

describeWithChromium("WebSocketClient, in Chromium", () => {
  const site = useSite();
  let page;
  beforeAll(async () => void (page = await site.open()));
  contract(realSockets, (scenario, _client, url, options) => {
    const client = `nullables.WebSocketClient.create(${JSON.stringify(options ?? {})})`;
    return page.evaluate(`(${scenario})(${client}, "${url}", ${hearAll})`);
  });

  test("a page of another site cannot connect to a server with no options", async () => {
    const { server, url } = await realSockets();
    const connect = (url) => nullables.WebSocketClient.create().connect(url);
    await expect(page.evaluate(connect, url)).rejects.toThrow("was refused");
    expect(server.connections).toEqual([]);
  });

  test("it connects, times out and closes with only what React Native has", async () => {
    const { server, url } = await realSockets({ origins: "any", path: "/a" });
    server.onConnection(echo);
    const bare = await site.open();
    const outcome = await bare.evaluate(async (url) => {
      delete AbortSignal.prototype.throwIfAborted;
      delete AbortSignal.prototype.reason;
      delete window.TextDecoder;
      window.URL = function (given) {
        Object.freeze(Object.assign(this, { href: `${given}/` }));
      };
      const client = nullables.WebSocketClient.create();
      const connection = await client.connect(url, new AbortController());
      connection.close(4000, "bye");
      const clock = nullables.Clock.create();
      const waits = [
        clock.timeout(1, () => new Promise(() => {})),
        clock.wait(1, { signal: AbortSignal.abort() }),
      ];
      const names = (await Promise.allSettled(waits)).map(({ reason }) => reason.name);
      return [await new Promise((resolve) => connection.onClose(resolve)), ...names];
    }, url);
    expect(outcome).toEqual([{ code: 4000, reason: "bye" }, "TimeoutError", "AbortError"]);
  });
});

if ("WebSocket" in globalThis) {
  describe("WebSocketClient, on Node's own WebSocket", () =>
    contract(realSockets, (scenario, _client, url, options) =>
      runHere(scenario, WebSocketClient.create(options), url),
    ));
} else {
  test("with no WebSocket on the platform, the error names the entry to use", async () => {
    await expect(WebSocketClient.create().connect("ws://localhost")).rejects.toThrow(
      "nullables/ws",
    );
  });
}

describe("a real client", () => {
  test("is refused where nothing listens, and times out where nothing answers", async () => {
    const [closed, silent] = await Promise.all([listen(), listen(() => undefined)]);
    await closed.close();
    onTestFinished(silent.close);
    await expect(WsClient.create().connect(closed.origin)).rejects.toMatchObject({
      code: "refused",
      cause: { code: "ECONNREFUSED" },
    });
    await expect(WsClient.create({ timeoutMs: 30 }).connect(silent.origin)).rejects.toMatchObject({
      code: "timeout",
    });
  });

  test("closes with 1003 on a binary message", async () => {
    const server = new PlainServer({ port: 0, host: "127.0.0.1" });
    onTestFinished(() => server.close());
    await new Promise((resolve) => server.on("listening", resolve));
    server.on("connection", (socket) => socket.send(Uint8Array.of(1)));
    const connection = await WsClient.create().connect(`ws://127.0.0.1:${server.address().port}`);
    expect(await hearAll(connection)).toEqual([{ code: 1003, reason: "" }]);
  });
});

describe("a nulled client", () => {
  test("fails as configured, and then loudly", async () => {
    const clock = Clock.createNull();
    const failures = ["refused", "timeout", "hang", null];
    const client = WebSocketClient.createNull({ clock, failures });
    const attempt = () =>
      client.connect("/").then(
        ({ isOpen }) => isOpen,
        ({ code }) => [code, clock.now()],
      );
    const [outcomes] = await Promise.all([
      Promise.all(failures.map(attempt)),
      clock.advance(60_000),
    ]);
    expect(outcomes).toEqual([["refused", 0], ["timeout", 0], ["timeout", 30_000], true]);
    await expect(client.connect("/")).rejects.toThrow(ResponsesExhaustedError);
  });

  test("delays the connection and each message, each way", async () => {
    const clock = Clock.createNull();
    const { server, client } = await nulledSockets({ clock }, { delayMs: 100 });
    server.onConnection(echo);
    const times = [];
    void client.connect("/").then((connection) => {
      times.push(clock.now());
      connection.onMessage((text) => times.push(`${text} ${clock.now()}`));
      connection.send("a");
      connection.send("b");
    });
    await clock.advance(1000);
    expect(times).toEqual([100, "a 300", "b 300"]);
  });
});
