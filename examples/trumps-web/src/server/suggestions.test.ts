import { Clock, FileSystem, Log } from "nullables/node";
import { expect, test } from "vitest";
import { byMail, toOutbox } from "./delivery.js";
import { Mailer } from "./mailer.js";
import { suggestionRoutes } from "./suggestions.js";

function setUp({ failures = null, delivery = undefined } = {}) {
  const mailer = Mailer.createNull({ failures });
  const clock = Clock.createNull();
  const log = Log.createNull();
  const routes = suggestionRoutes(delivery ?? byMail(mailer, "owner@example.com"), clock, log);
  const post = (body, { type = "application/json", sender = "a" } = {}) =>
    routes.request(
      "/suggestions",
      { method: "POST", body, headers: { "content-type": type } },
      { incoming: { socket: { remoteAddress: sender } } },
    );
  const suggest = (text, { ticket = undefined, ...options } = {}) =>
    post(JSON.stringify({ text, ticket }), options);
  return { post, suggest, clock, sent: mailer.trackSent(), logged: log.trackEntries() };
}

test("a suggestion is mailed to the owner, in the body alone", async () => {
  const { suggest, sent } = setUp();
  expect(await (await suggest(" Cats\r\nBcc: x@example.com ")).json()).toEqual({
    delivered: "mail",
  });
  expect(sent.data).toEqual([
    {
      from: "owner@example.com",
      to: "owner@example.com",
      subject: "A theme for Trumps",
      text: "A player suggests:\n\nCats\r\nBcc: x@example.com\n",
    },
  ]);
});

test("the longest suggestion fits, in any script", async () => {
  for (const letter of ["龍", "🐉"])
    expect((await setUp().suggest(letter.repeat(500))).status).toBe(200);
});

test.each([
  ["blank text", '{"text":"  "}', 400, "Type your idea"],
  ["long text", JSON.stringify({ text: "x".repeat(501) }), 400, "500 characters"],
  ["a huge body", JSON.stringify({ text: "x".repeat(1e6) }), 413, "500 characters"],
  ["a terminal escape", JSON.stringify({ text: "\u001b[2J" }), 400, "control characters"],
  ["a number", '{"text":1}', 400, "Send JSON"],
  ["broken JSON", "{", 400, "Send JSON"],
  ["a form's type", '{"text":"Cats"}', 415, "Send JSON", "text/plain"],
])("%s is refused", async (_, body, status, message, type?) => {
  const { post, sent } = setUp();
  const response = await post(body, { type });
  expect([response.status, sent.data]).toEqual([status, []]);
  expect((await response.json()).error).toContain(message);
});

test("a sender gets five an hour", async () => {
  const { suggest, clock, sent } = setUp();
  for (let count = 0; count < 5; count++) await suggest("Cats");
  await clock.advance(3_599_000);
  const refused = await suggest("Cats");
  expect([refused.status, refused.headers.get("retry-after"), sent.data.length]).toEqual([
    429,
    "1",
    5,
  ]);
  expect((await suggest("Cats", { sender: "b" })).status).toBe(200);
  await clock.advance(1000);
  expect((await suggest("Cats")).status).toBe(200);
});

test("all senders together get sixty an hour", async () => {
  const { suggest, sent } = setUp();
  await Promise.all(Array.from({ length: 70 }, (_, n) => suggest("Cats", { sender: `${n}` })));
  expect(sent.data).toHaveLength(60);
});

test("a mail that fails is an error, whose cause only the log gets", async () => {
  const { suggest, logged } = setUp({ failures: "refused" });
  const response = await suggest("Cats");
  expect(response.status).toBe(502);
  expect(await response.text()).not.toContain("refused");
  expect(logged.data).toMatchObject([
    { level: "error", reason: expect.stringContaining("refused"), text: "Cats" },
  ]);
});

test("failed sends do not use up the hour's five", async () => {
  const { suggest } = setUp({
    failures: [...Array(6).fill("unreachable"), ...Array(5).fill(null)],
  });
  const statuses = [];
  for (let count = 0; count < 12; count++) statuses.push((await suggest("Cats")).status);
  expect(statuses).toEqual([...Array(6).fill(502), ...Array(5).fill(200), 429]);
});

test.each([
  [12, { delivered: "mail" }],
  [90, { pending: true }],
])("a mail that takes %i s is not called a failure", async (seconds, body) => {
  const deliver = () => clock.wait(seconds * 1000);
  const { suggest, clock, logged } = setUp({ delivery: { kind: "mail", deliver } });
  const waits = clock.trackWaits();
  const response = suggest("Cats");
  await expect.poll(() => waits.data).toHaveLength(1);
  await clock.advance(100_000);
  expect([await (await response).json(), logged.data]).toEqual([body, []]);
});

test.each([
  ["goes", () => undefined, 200],
  ["fails", () => Promise.reject(new Error("refused")), 502],
])("a slow mail's ticket tells that it %s in the end", async (_, end, status) => {
  const deliver = () => clock.wait(60_000).then(end);
  const { suggest, clock } = setUp({ delivery: { kind: "mail", deliver } });
  const waits = clock.trackWaits();
  const statuses = [];
  for (let count = 0; count < 3; count++) {
    const response = suggest("Cats", { ticket: "t" });
    await new Promise(setImmediate);
    await clock.advance(25_000);
    statuses.push((await response).status);
  }
  expect([statuses, waits.data.length]).toEqual([[202, 202, status], 1]);
});

test("a suggestion that is sent again is mailed once, unless it failed", async () => {
  const { suggest, sent } = setUp({ failures: ["unreachable", null, null] });
  const answers = [];
  for (const text of ["Cats", "Cats", "Cats", "Dogs"])
    answers.push(await (await suggest(text, { ticket: "t" })).json());
  expect(answers).toEqual([
    { error: expect.stringContaining("cannot tell") },
    ...Array(3).fill({ delivered: "mail" }),
  ]);
  expect(sent.data).toHaveLength(2);
});

test("the outbox gets a line for each, and a full disk is an error", async () => {
  const files = FileSystem.createNull({ failures: { outbox: [null, null, "no-space"] } });
  const writes = files.trackWrites();
  const { suggest } = setUp({ delivery: toOutbox(files, Clock.createNull(), "outbox") });
  const statuses = [];
  for (const text of ["Cats\nand dogs", "Bees", "Ants"])
    statuses.push((await suggest(text)).status);
  expect(statuses).toEqual([200, 200, 502]);
  expect(writes.data.map(({ type, text }) => [type, text])).toEqual([
    ["append", '{"version":1,"time":"1970-01-01T00:00:00.000Z","text":"Cats\\nand dogs"}\n'],
    ["append", '{"version":1,"time":"1970-01-01T00:00:00.000Z","text":"Bees"}\n'],
  ]);
});
