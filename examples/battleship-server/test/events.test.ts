import { expect, test } from "vitest";
import { changedGame } from "../src/http/responses.js";
import { expectProblem, openApp, ship } from "./servers.js";

const typesOf = ({ events }) => events.map(({ type }) => type);

test("a stream follows a game from its opening to its end", async () => {
  const server = await openApp();
  const [ann, bo] = [await server.newPlayer("Ann"), await server.newPlayer("Bo")];
  const game = await server.newGame(ann);
  const stream = await server.listen(game, ann);
  expect(stream.headers["content-type"]).toBe("text/event-stream");
  expect(await stream.next()).toMatchObject({ status: "waiting", events: [] });
  await server.must(`${game}/join`, bo);
  expect(await stream.next()).toMatchObject({ players: [ann.id, bo.id], events: [] });

  const reply = await server.post(`${game}/turn/deploy`, ann, { ships: [ship("A1", 5)] });
  const { id, ...message } = await stream.next();
  expect([`"${id}"`, changedGame.parse(message)]).toEqual([reply.etag, reply.body]);

  await server.must(`${game}/resign`, bo);
  const last = await stream.next();
  expect([last.winner, typesOf(last)]).toEqual([ann.id, ["resigned", "won"]]);
  expect(await stream.next()).toBeUndefined();
  expect((await server.listen(game, ann, last.id)).status).toBe(204);
});

test("Last-Event-ID, or an ETag in its place, gives just what was missed", async () => {
  const server = await openApp();
  const { game, first, second, targets } = await server.deployed();
  const firstMessage = async (...rest) => (await server.listen(game, ...rest)).next();
  const whole = await firstMessage(second);
  expect(typesOf(whole).filter((type) => type !== "deployed")).toEqual([
    "ready",
    "ready",
    "tossed",
  ]);
  const { etag } = await server.get(game, second);
  await server.fireAt(game, first, targets.slice(0, 2));
  for (const id of [whole.id, etag]) {
    expect(typesOf(await firstMessage(second, id))).toEqual(["fired", "fired"]);
  }
  // Another viewer's id, or one that was never given, starts from the beginning.
  for (const id of [whole.id, "spectator-9999", "nonsense", `spectator-${"9".repeat(400)}`]) {
    const all = ["ready", "ready", "tossed", "fired", "fired"];
    expect(typesOf(await firstMessage(undefined, id))).toEqual(all);
  }
});

test("not a byte of a stream, nor when it comes, depends on the opponent's hidden steps", async () => {
  async function overheard(steps) {
    const server = await openApp();
    const { game, ann, bo } = await server.seated({ turnSeconds: 60 });
    const stream = await server.listen(game, ann, (await server.get(game, ann)).etag);
    const heard = [];
    const reading = (async () => {
      for await (const chunk of stream.chunks()) heard.push([server.clock.now(), chunk]);
    })();
    for (let step = 0; step < 4; step++) {
      await server.clock.advance(5000);
      if (step < steps)
        await server.must(`${game}/turn/deploy`, bo, { ships: [ship({ x: 0, y: 2 * step }, 2)] });
    }
    await server.stop();
    await reading;
    return heard;
  }
  const quiet = await overheard(0);
  expect(quiet.at(-1)).toEqual([15_000, ":\n\n"]);
  expect(await overheard(4)).toEqual(quiet);
});

test("a stream is refused as a game is, and HEAD starts none", async () => {
  const server = await openApp();
  const { game } = await server.seated();
  expectProblem(await server.get("/game/nope/events"), 404, "unknown-game");
  expectProblem(await server.get(`${game}/events`, { token: "x" }), 401, "unknown-token");
  expect((await server.send("HEAD", `${game}/events`)).status).toBe(200);
});

test("while the database is down, a browser's EventSource is asked to come back", async () => {
  const server = await openApp();
  const { game } = await server.seated();
  await server.db.schema.alterTable("room_records").renameTo("away").execute();
  const ask = (headers) => server.app.request(`${game}/events`, { headers });
  const stream = await ask({ accept: "text/event-stream" });
  expect([stream.status, stream.headers.get("content-type"), await stream.text()]).toEqual([
    200,
    "text/event-stream",
    "retry: 1000\n\n",
  ]);
  expect((await ask({})).status).toBe(503);
});
