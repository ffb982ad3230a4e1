import fc from "fast-check";
import { describeWithChromium } from "tooling/chromium";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chunked, testServer } from "../../test/http-server";
import { serve } from "../../test/loopback";
import { useSite } from "../../test/page";
import { Clock, HttpClient } from "../index";

const hex = (text) => Buffer.from(text).toString("hex");
const message = (data, lastEventId = "") => ({ type: "message", data, lastEventId });

/** What a stream gives. It also runs in the page, so it uses only its arguments. */
async function outcomeOf(http, { read = "events", afterFirst, ...request }) {
  const controller = new AbortController();
  const outcome = { got: [] };
  try {
    const stream = await http.stream({ ...request, signal: controller.signal });
    outcome.status = stream.status;
    for await (const item of stream[read]()) {
      outcome.got.push(item);
      if (afterFirst === "break") break;
      if (afterFirst === "close") stream.close();
      if (afterFirst === "close later") setTimeout(() => stream.close(), 5);
      if (afterFirst === "abort") controller.abort();
    }
  } catch ({ name, code }) {
    outcome.error = `${name} ${code}`;
  }
  return outcome;
}

let server;
beforeAll(async () => void (server = await serve(testServer)));
afterAll(() => server.close());

const real = (request) => outcomeOf(HttpClient.create({ baseUrl: server.origin }), request);
const nulled = (request) =>
  outcomeOf(HttpClient.createNull({ handler: testServer, clock: Clock.create() }), request);

function contract(read) {
  const oneThenSilence = `/bytes-hang/${hex("data: a\n\n")}`;

  test.each([
    ["break", {}],
    ["close", {}],
    ["close later", {}],
    ["abort", { error: "HttpError aborted" }],
  ])("gives an event before the body ends, and stops on %s", async (afterFirst, end) => {
    const outcome = await read({ url: oneThenSilence, afterFirst });
    expect(outcome).toEqual({ status: 200, got: [message("a")], ...end });
  });

  test("gives no more events once closed, though they have arrived", async () => {
    const url = `/bytes/${hex("data: a\n\ndata: b\n\n")}`;
    expect((await read({ url, afterFirst: "close" })).got).toEqual([message("a")]);
  });

  test("gives text with no character split", async () => {
    const { got } = await read({ url: "/bytes/61c3,a9,f09f,a6a2", read: "chunks" });
    expect(got.join("")).toBe("aé🦢");
  });

  test.each([
    ["data:a\ndata:  b\ndata\n\n", [message("a\n b\n")]],
    ["\uFEFFdata: a:b\r\rdata: \u2028\r\n\r\n", [message("a:b"), message("\u2028")]],
    [": comment\n\nevent: lost\n\nother: 1\ndata: a\n\ndata: unfinished\n", [message("a")]],
    [
      "id: 1\n\ndata: a\n\nid: \0\ndata: b\n\nid\ndata\n\n",
      [message("a", "1"), message("b", "1"), message("")],
    ],
    [
      "event: roll\nretry: 5\nretry: 1s\ndata: 6\n\n",
      [{ ...message("6"), type: "roll", retryMs: 5 }],
    ],
  ])("reads the events of %j", async (text, got) => {
    expect(await read({ url: `/bytes/${hex(text)}` })).toEqual({ status: 200, got });
  });

  test("limits each event, and not the whole stream", async () => {
    const text = `${"data:é\n\n: ping\n".repeat(3)}data:é\ndata\n\n`;
    expect(await read({ url: `/bytes/${hex(text)}`, maxBytes: 7 })).toEqual({
      status: 200,
      got: Array(3).fill(message("é")),
      error: "HttpError too-large",
    });
  });

  test.each([
    [{ url: "/absent" }, { status: 404 }],
    [{ url: "/status/204" }, { status: 204 }],
    [{ url: "/drop" }, { error: "HttpError network" }],
    [{ url: "/hang", timeoutMs: 50 }, { error: "HttpError timeout" }],
    [
      { url: "/body-hang", idleTimeoutMs: 50 },
      { status: 200, error: "HttpError timeout" },
    ],
    [{ url: "/body-failed" }, { status: 200, error: "HttpError body-failed" }],
    [
      { url: "/endless", maxBytes: 5000 },
      { status: 200, error: "HttpError too-large" },
    ],
  ])("%j comes to %j", async (request, outcome) => {
    expect(await read(request)).toEqual({ got: [], ...outcome });
  });
}

describe("a stream, real", () => contract(real));

describe("a stream, nulled", () => contract(nulled));

describeWithChromium("a stream, in Chromium", () => {
  const site = useSite(testServer);
  let page;
  beforeAll(async () => void (page = await site.open()));
  contract((request) =>
    page.evaluate(`(${outcomeOf})(nullables.HttpClient.create(), ${JSON.stringify(request)})`),
  );
});

test("both twins give the same events, wherever the bytes are cut", async () => {
  const piece = fc.constantFrom("data:", "data: é", "id:1", "event:🦢", ":", "\n", "\r", "\n\n");
  const text = fc.array(piece, { minLength: 1, maxLength: 25, size: "max" });
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.integer({ min: 1, max: 9 }),
      fc.nat(40),
      async (pieces, size, maxBytes) => {
        const whole = hex(pieces.join(""));
        const url = `/bytes/${whole.match(new RegExp(`(..){1,${size}}`, "g"))}`;
        const expected = await nulled({ url: `/bytes/${whole}`, maxBytes });
        for (const read of [real, nulled]) expect(await read({ url, maxBytes })).toEqual(expected);
      },
    ),
    { numRuns: 50 },
  );
});

test("a stream outlasts timeoutMs, and leaving it tells the handler", async () => {
  const clock = Clock.createNull();
  let signal;
  const tick = (stream) => clock.wait(60_000).then(() => stream.enqueue(Buffer.from("data:\n\n")));
  const handler = (request) => (({ signal } = request), new Response(chunked([], tick)));
  const http = HttpClient.createNull({ clock, handler });
  const [outcome] = await Promise.all([
    outcomeOf(http, { url: "/", afterFirst: "break" }),
    clock.advance(60_000),
  ]);
  expect([outcome.got, signal.aborted]).toEqual([[message("")], true]);
});

test("a configured body comes before its failure, and can be read only once", async () => {
  const http = HttpClient.createNull({ responses: { body: "data:a\n\n", failure: "body-failed" } });
  expect(await outcomeOf(http, { url: "/" })).toMatchObject({
    got: [message("a")],
    error: "HttpError body-failed",
  });
  const stream = await http.stream({ url: "/" });
  stream.chunks();
  expect(() => stream.chunks()).toThrow("only once");
});
