import fc from "fast-check";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describeWithChromium } from "tooling/chromium";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { testServer } from "../../test/http-server";
import { listen, serve } from "../../test/loopback";
import { useSite } from "../../test/page";
import { Clock, HttpClient } from "../index";

/** What a request comes to. It also runs in the page, so it uses only its arguments. */
async function outcomeOf(http, { abort, ...request }) {
  const requests = http.trackRequests();
  const controller = new AbortController();
  if (abort === "before") controller.abort();
  if (abort === "during") setTimeout(() => controller.abort(), 20);
  const outcome = await http
    .request({ ...request, signal: controller.signal })
    .catch(({ name, code }) => ({ error: `${name} ${code}` }));
  return { ...outcome, tracked: requests.data };
}

let server, elsewhere, closed;
beforeAll(async () => {
  [server, elsewhere, closed] = await Promise.all([1, 2, 3].map(() => serve(testServer)));
  await closed.close();
});
afterAll(() => Promise.all([server.close(), elsewhere.close()]));

const sendReal = (request) => outcomeOf(HttpClient.create({ baseUrl: server.origin }), request);

function sendNulled(request) {
  const endpoints = { [`${closed.origin}/`]: { failure: "network" } };
  const options = { baseUrl: server.origin, clock: Clock.create() };
  return outcomeOf(HttpClient.createNull({ ...options, endpoints, handler: testServer }), request);
}

function contract(send) {
  test("sends JSON, reads the answer and tracks the request", async () => {
    const headers = { Authorization: "Bearer t" };
    const outcome = await send({ method: "patch", url: "/echo?q=1", headers, json: ["é"] });
    const [type, body] = ["application/json", '["é"]'];
    expect(outcome).toMatchObject({ status: 200, ok: true, headers: { "content-type": type } });
    expect(JSON.parse(outcome.body)).toEqual({
      method: "PATCH",
      search: "?q=1",
      type,
      authorization: "Bearer t",
      body,
    });
    expect(outcome.tracked).toEqual([
      {
        method: "PATCH",
        url: "/echo?q=1",
        headers: { authorization: "Bearer t", "content-type": type },
        body,
      },
    ]);
  });

  test.each([
    [{ url: "/absent" }, { status: 404, ok: false, body: "no such route" }],
    [{ url: "/status/204" }, { status: 204, ok: true, body: "" }],
    [
      { url: "/echo", method: "HEAD" },
      { status: 200, body: "" },
    ],
    [{ url: "/bytes/c3,a9", maxBytes: 2 }, { body: "é" }],
    [{ url: "/redirect/302?to=/status/201" }, { status: 201 }],
    [{ url: "/status/200", timeoutMs: 2 ** 31 }, { status: 200 }],
    [{ url: "/coded/gzip" }, { body: "é".repeat(500) }],
    [{ url: "/coded/deflate" }, { body: "é".repeat(500) }],
    [{ url: "/coded/br" }, { body: "é".repeat(500) }],
    [{ url: "/length/4" }, { body: "four" }],
  ])("answers %j with %j", async (request, response) => {
    expect(await send(request)).toMatchObject(response);
  });

  test.each([
    ["network", { url: "/drop" }],
    ["network", { url: "/loop" }],
    ["network", { url: "/status/407" }],
    ["network", { url: "/redirect/302?to=data:,text" }],
    ["body-failed", { url: "/length/5" }],
    ["body-failed", { url: "/not-gzip" }],
    ["too-large", { url: "/coded/gzip", maxBytes: 999 }],
    ["timeout", { url: "/hang", timeoutMs: 50 }],
    ["timeout", { url: "/body-hang", timeoutMs: 50 }],
    ["aborted", { url: "/hang", abort: "during" }],
    ["aborted", { url: "/body-hang", abort: "during" }],
    ["body-failed", { url: "/body-failed" }],
    ["too-large", { url: "/bytes/c3,a9", maxBytes: 1 }],
    ["too-large", { url: "/endless", maxBytes: 10_000 }],
  ])("fails with %s on %j, and tracks it", async (code, request) => {
    expect(await send(request)).toMatchObject({
      error: `HttpError ${code}`,
      tracked: [{ url: request.url }],
    });
  });

  test("fails with network when the connection is refused", async () => {
    expect(await send({ url: closed.origin })).toMatchObject({ error: "HttpError network" });
  });

  test.each([
    ["aborted", { url: "/echo", abort: "before" }],
    ["timeout", { url: "/echo", timeoutMs: 0 }],
    ["invalid-request", { url: "/echo", headers: { a: "bell\x07" } }],
    ["invalid-request", { url: "http://" }],
    ["invalid-request", { url: "data:,text" }],
    ["invalid-request", { url: "/echo", body: "a GET has none" }],
    ["invalid-request", { url: "/echo", method: "POST", body: "", json: 1 }],
    ["invalid-request", { url: "/echo", headers: { a: "two\r\nlines: 1" } }],
  ])("fails with %s on %j, and sends nothing", async (code, request) => {
    expect(await send(request)).toEqual({ error: `HttpError ${code}`, tracked: [] });
  });
}

describe("HttpClient, real", () => contract(sendReal));

describe("HttpClient, nulled", () => contract(sendNulled));

describeWithChromium("HttpClient, in Chromium", () => {
  const site = useSite(testServer);
  let page;
  beforeAll(async () => void (page = await site.open()));
  contract((request) =>
    page.evaluate(`(${outcomeOf})(nullables.HttpClient.create(), ${JSON.stringify(request)})`),
  );

  test("a nulled client decompresses there too", async () => {
    const body = await page.evaluate(async () => {
      const gzip = new Blob(["é"]).stream().pipeThrough(new CompressionStream("gzip"));
      const handler = () => new Response(gzip, { headers: { "content-encoding": "gzip" } });
      return (await nullables.HttpClient.createNull({ handler }).request({ url: "/" })).body;
    });
    expect(body).toBe("é");
  });
});

describe.each([
  ["real", sendReal],
  ["nulled", sendNulled],
])("HttpClient in Node, %s", (_twin, send) => {
  test.each([
    ["transfer-encoding", "chunked"],
    ["expect", "100-continue"],
    ["keep-alive", "timeout=5"],
    ["upgrade", "websocket"],
    ["connection", "upgrade"],
    ["content-length", "1"],
    ["content-length", "3"],
  ])("refuses the header %s: %s", async (name, value) => {
    const request = { url: "/echo", method: "POST", body: "é", headers: { [name]: value } };
    expect(await send(request)).toEqual({ error: "HttpError invalid-request", tracked: [] });
  });

  test("takes a right content-length, and connection: close", async () => {
    const headers = { "content-length": "2", connection: "close" };
    expect(await send({ url: "/echo", method: "POST", body: "é", headers })).toMatchObject({
      status: 200,
    });
  });
});

async function expectAlike(request) {
  const [real, nulled] = await Promise.all([sendReal(request), sendNulled(request)]);
  // A real server adds headers of its own.
  expect({ ...nulled, headers: {} }).toEqual({ ...real, headers: {} });
  expect(real.headers ?? {}).toMatchObject(nulled.headers ?? {});
}

test("both twins treat any method and redirect alike", async () => {
  const request = fc.record(
    {
      method: fc.constantFrom("GET", "HEAD", "post", "PUT", "DELETE"),
      status: fc.constantFrom(201, 301, 302, 303, 307, 308, 401, 407),
      origin: fc.constantFrom("", elsewhere.origin, "data:,", "about:", "http://["),
      headers: fc.constant({ authorization: "secret" }),
      redirect: fc.constantFrom("follow", "manual"),
      json: fc.jsonValue({ maxDepth: 1 }),
    },
    { requiredKeys: ["method", "status", "origin", "headers"] },
  );
  await fc.assert(
    fc.asyncProperty(request, ({ status, origin, ...rest }) =>
      expectAlike({ ...rest, url: `/redirect/${status}?to=${origin}/echo` }),
    ),
  );
});

test("both twins treat any headers, body and timeout alike", async () => {
  const name = fc.constantFrom(
    ...["transfer-encoding", "Expect", "keep-alive", "connection", "upgrade", "te", "trailer"],
    ...["content-length", "content-type", "authorization", "accept-encoding", "x y"],
  );
  const value = fc.oneof(
    fc.constantFrom("", "0", "2", "02", "+2", "close", "Keep-Alive", "chunked", "100-continue"),
    fc.string({ unit: fc.constantFrom(..."a \t\x01\x1f\x7f\x80é€"), maxLength: 3 }),
  );
  const request = fc.record({
    url: fc.constantFrom("/echo", "/redirect/303", "/redirect/307"),
    method: fc.constantFrom("GET", "POST", "DELETE"),
    headers: fc.dictionary(name, value, { maxKeys: 2 }),
    body: fc.constantFrom(undefined, "", "é"),
    timeoutMs: fc.oneof({ arbitrary: fc.constant(Infinity), weight: 9 }, fc.constantFrom(0, -1)),
  });
  await fc.assert(fc.asyncProperty(request, expectAlike), { numRuns: 300 });
});

test("both twins undo any list of codings alike, whole or cut short", async () => {
  const coding = fc.constantFrom("gzip", "deflate", "br", "identity", "unknown");
  const codings = fc.array(coding, { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(codings, fc.constantFrom(0, 5, -4, Infinity), (list, keep) =>
      expectAlike({ url: `/coded/${list}?keep=${keep}` }),
    ),
    { numRuns: 60 },
  );
});

test.each(["0", "2", "4", "5", "x"])(
  "a response of four bytes with the content-length %s is alike from a server, a handler and a script",
  async (length) => {
    const request = { url: `/length/${length}` };
    const responses = { headers: { "content-length": length }, body: "four" };
    const scripted = await outcomeOf(HttpClient.createNull({ responses }), request);
    expect({ ...scripted, headers: {} }).toEqual({ ...(await sendReal(request)), headers: {} });
    await expectAlike(request);
  },
);

test("a configured response is what a real server's would be, whatever its status", async () => {
  // Written by hand, since Node's server drops the body of a 204.
  const raw = await listen(({ url, socket }) =>
    socket.end(`HTTP/1.1 ${url.slice(1)} X\r\nconnection: close\r\n\r\ntext`),
  );
  onTestFinished(raw.close);
  const status = fc.oneof(
    fc.constantFrom(204, 205, 304, 407, 421, 600, 999),
    fc.integer({ min: 200, max: 999 }),
  );
  await fc.assert(
    fc.asyncProperty(status, fc.constantFrom("GET", "HEAD"), async (status, method) => {
      const request = { method, url: `${raw.origin}/${status}` };
      const responses = { status, headers: { connection: "close" }, body: "text" };
      expect(await outcomeOf(HttpClient.createNull({ responses }), request)).toEqual(
        await outcomeOf(HttpClient.create(), request),
      );
    }),
  );
});

test("Node's own limits on silence do not cut a longer timeout short", async () => {
  // A child's limits are lowered from 300 s, and a plain fetch shows that they apply.
  const script = `
    import { HttpClient } from "${new URL("../../dist/index.js", import.meta.url)}";
    const [key, origin] = [Symbol.for("undici.globalDispatcher.1"), process.argv[1]];
    new Headers();
    globalThis[key] = new globalThis[key].constructor({ headersTimeout: 1, bodyTimeout: 1 });
    const codes = await Promise.all(["/hang", "/body-hang"].map(async (path) => {
      const [url, controller] = [origin + path, new AbortController()];
      const ours = HttpClient.create().request({ url, signal: controller.signal }).catch((e) => e);
      const plain = () => fetch(url).then((response) => response.text()).catch((e) => e.cause.code);
      const limits = [await plain(), await plain()];
      controller.abort();
      return [limits[1], (await ours).code];
    }));
    console.log(codes.join(" "));`;
  const args = ["--input-type=module", "-e", script, server.origin];
  expect((await promisify(execFile)(process.execPath, args)).stdout).toBe(
    "UND_ERR_HEADERS_TIMEOUT,aborted UND_ERR_BODY_TIMEOUT,aborted\n",
  );
});

test("both twins read any bytes, in any chunks, as one decoding of the whole", async () => {
  const byte = fc.constantFrom("61", "c3", "a9", "ef", "bb", "bf", "f0", "9f", "a6", "ff");
  const chunk = fc.array(byte, { minLength: 1, maxLength: 4 }).map((bytes) => bytes.join(""));
  await fc.assert(
    fc.asyncProperty(fc.array(chunk, { minLength: 1 }), fc.nat(40), async (chunks, maxBytes) => {
      const bytes = Buffer.from(chunks.join(""), "hex");
      const expected =
        bytes.length > maxBytes
          ? { error: "HttpError too-large" }
          : { body: new TextDecoder().decode(bytes) };
      for (const send of [sendReal, sendNulled]) {
        expect(await send({ url: `/bytes/${chunks}`, maxBytes })).toMatchObject(expected);
      }
    }),
    { numRuns: 50 },
  );
});
