import { expect, test } from "vitest";
import { Clock, HttpClient, HttpError, ResponsesExhaustedError } from "../index";

test("unconfigured, every request gets an empty 200", async () => {
  const response = await HttpClient.createNull().request({ url: "/anything" });
  expect(response).toEqual({ status: 200, ok: true, headers: {}, body: "" });
});

test("a configured response can be given again", async () => {
  const http = HttpClient.createNull({ responses: { status: 418, json: { tea: true } } });
  const headers = { "content-type": "application/json" };
  const expected = { status: 418, ok: false, headers, body: '{"tea":true}' };
  expect([await http.request({ url: "/a" }), await http.request({ url: "/b" })]).toEqual([
    expected,
    expected,
  ]);
});

test.each([
  ["POST", "https://a.test/x?q=1", "POST https://a.test/x"],
  ["GET", "https://a.test/x", "https://a.test/x"],
  ["POST", "https://b.test/x", "POST /x"],
  ["GET", "/x", "/x"],
  ["GET", "/y", "handler"],
])("%s %s is answered by %s", async (method, url, answerer) => {
  const keys = ["/x", "POST /x", "https://a.test/x", "POST https://a.test/x"];
  const http = HttpClient.createNull({
    endpoints: Object.fromEntries(keys.map((key) => [key, { body: key }])),
    handler: () => new Response("handler"),
  });
  expect((await http.request({ method, url })).body).toBe(answerer);
});

test("a list that runs out is no network failure", async () => {
  const http = HttpClient.createNull({ endpoints: { "/x": [{ status: 503 }] } });
  expect((await http.request({ url: "/x" })).status).toBe(503);
  await expect(http.request({ url: "/x" })).rejects.toThrow(ResponsesExhaustedError);
  await expect(http.request({ url: "/x" })).rejects.toThrow("nulled HttpClient (/x)");
});

test("a bug in a handler is no network failure", async () => {
  const bug = new TypeError("undefined is not a function");
  const http = HttpClient.createNull({ handler: () => Promise.reject(bug) });
  await expect(http.request({ url: "/" })).rejects.toBe(bug);
});

test.each(["network", "timeout", "body-failed"])("%s can be configured", async (failure) => {
  const http = HttpClient.createNull({ responses: { failure } });
  const error = await http.request({ url: "https://a.test/secret" }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(HttpError);
  expect(error.code).toBe(failure);
  expect(error.message).toMatch(/^GET to https:\/\/a\.test [^/]+$/);
});

test.each(["hang", "body-hang"])(
  "%s lasts until the clock reaches the timeout",
  async (failure) => {
    const clock = Clock.createNull();
    const http = HttpClient.createNull({ clock, responses: { failure } });
    const failed = http.request({ url: "/" }).catch(({ code }) => [code, clock.now()]);
    await clock.advance(60_000);
    expect(await failed).toEqual(["timeout", 30_000]);
  },
);

test("a handler's request is aborted when the client gives up", async () => {
  const clock = Clock.createNull();
  let received;
  const handler = (request) => new Promise(() => (received = request));
  const http = HttpClient.createNull({ clock, handler, timeoutMs: 5 });
  await Promise.allSettled([http.request({ url: "/" }), clock.advance(5)]);
  expect(received.signal.aborted).toBe(true);
});
