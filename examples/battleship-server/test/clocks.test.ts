import { Clock } from "nullables";
import { expect, test } from "vitest";
import { describeOnBoth } from "./databases.js";
import { expectProblem, openApp, ship } from "./servers.js";

const at = (ms) => new Date(ms).toISOString();

test("the clock starts with the second player, and each shot starts it again", async () => {
  const server = await openApp();
  const [ann, bo] = [await server.newPlayer("Ann"), await server.newPlayer("Bo")];
  const lonely = await server.newGame(ann, { turnSeconds: 5 });
  await server.clock.advance(60_000);
  expect((await server.get("/game")).body.games).toMatchObject([
    { status: "waiting", turnSeconds: 5 },
  ]);
  expect((await server.must(`${lonely}/join`, bo)).deadline).toBe(at(65_000));

  const { game, first, second, targets } = await server.deployed({ turnSeconds: 10 });
  await server.clock.advance(9999);
  const shot = await server.must(`${game}/turn/fire`, first, { at: targets[0] });
  expect(shot.deadline).toBe(at(79_999));
  const stream = await server.listen(game, second);
  await stream.next();
  await server.clock.advance(10_000);
  expect(await stream.next()).toMatchObject({ status: "over", winner: second.id, deadline: null });
  expectProblem(await server.post(`${game}/turn/fire`, first, { at: "A1" }), 409, "game-over");
});

test("placing ships one by one buys no time", async () => {
  const server = await openApp();
  const { game, ann, bo } = await server.seated({ turnSeconds: 5 });
  await server.must(`${game}/turn/deploy`, ann, { random: true });
  await server.clock.advance(4000);
  await server.must(`${game}/turn/deploy`, bo, { ships: [ship("A1", 5)] });
  await server.clock.advance(1000);
  await expect.poll(async () => (await server.get(game)).body.winner).toBe(ann.id);
});

test("without turnSeconds, a game waits for ever", async () => {
  const first = await openApp();
  const { game } = await first.deployed();
  const { due } = await first.db.selectFrom("rooms").select("due").executeTakeFirst();
  await first.clock.advance(120_000);
  const { status, turnSeconds, deadline } = (await first.get(game)).body;
  expect([status, turnSeconds, deadline, due]).toEqual(["playing", null, null, null]);
});

describeOnBoth((database) => {
  test("a restart costs no time, and then a late player is ranked, unasked and once", async () => {
    const url = await database();
    const before = await openApp(url);
    const { game, first, second } = await before.deployed({ turnSeconds: 5 });
    await before.stop();

    const clock = Clock.createNull({ now: 60_000 });
    const [one, two] = [await openApp(url, { clock }), await openApp(url, { clock })];
    const ranked = [
      [second.id, 1, 0],
      [first.id, 0, 1],
    ];
    // Two connections of one process would wait for each other's lock on a SQLite file.
    if (!url.startsWith("postgres")) await one.stop();
    await clock.advance(0);
    const deadline = async () => (await two.get(game)).body.deadline;
    await expect.poll(deadline, { timeout: 60_000 }).toBe(at(65_000));
    // Time passes a second at a time, since a host takes a leap that outruns its database for an outage.
    const rankingASecondLater = () => clock.advance(1000).then(two.ranking);
    await expect.poll(rankingASecondLater, { timeout: 60_000 }).toEqual(ranked);
    await clock.advance(10_000);
    expectProblem(await two.post(`${game}/resign`, first), 409, "game-over");
    expect(await two.ranking()).toEqual(ranked);
  });

  test("a move after the deadline loses, though no timer has noticed", async () => {
    let now = 0;
    const clock = Object.assign(Clock.createNull(), { now: () => now });
    const server = await openApp(await database(), { clock });
    const { game, first, second, targets } = await server.deployed({ turnSeconds: 5 });
    // A host that hears nothing from its database for over three seconds takes that for an outage.
    for (now = 2000; now < 5000; now += 2000) await server.newGame(second);
    const late = await server.post(`${game}/turn/fire`, first, { at: targets[0] });
    expectProblem(late, 409, "game-over");
    expect((await server.ranking())[0]).toEqual([second.id, 1, 0]);
  });
});
