import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";
import { saveMatch, unwrap } from "game-rules-core";
import { scratchFolder } from "tooling/scratch";
import { expect, onTestFinished, test } from "vitest";
import { serveBots, startBotWorkers } from "../src/workers/index.js";
import { Queue } from "../src/workers/queue.js";
import { note, READY, secrets } from "./games.js";
import { createWorld } from "./world.js";

const PATIENCE = { timeout: 60_000, interval: 20 };
const file = new URL("bot-worker.js", import.meta.url);
const built = new URL("../dist/workers.js", import.meta.url);
const script = (code) => join(scratchFolder({ "bots.mjs": code }), "bots.mjs");
const ANSWER = { seat: 1, die: 6 };

/** A process that has ended, but that its new parent has yet to wait for, does not count. */
const isRunning = (pid) =>
  promisify(execFile)("ps", ["-o", "stat=", "-p", pid]).then(
    ({ stdout }) => !stdout.startsWith("Z"),
    ({ code }) => code !== 1,
  );

async function start(options) {
  const workers = await startBotWorkers(file, { threads: 1, ...options });
  onTestFinished(workers.close);
  const legalActions = () => expect.unreachable("Nobody asked for a list.");
  const usual = { game: "tricks", level: "one", seat: 1, legalActions, botMs: Infinity };
  const ask = (trick, changes) => workers.runBot({ ...usual, view: { trick }, ...changes });
  return { ...workers, ask };
}

test("a bot gets its view, its seat and chance, and its legal actions only if it asks", async () => {
  const { ask } = await start();
  expect(await ask("answer")).toEqual(ANSWER);
  let lists = 0;
  const answers = [1, 2, 3].map(() => ask("list", { legalActions: () => [++lists] }));
  expect(await Promise.all(answers)).toEqual([1, 2, 3].map((list) => [[list], [list]]));
  const past = [{ view: "🦢\n".repeat(100_000), action: 1 }];
  expect(await ask("recall", { recall: () => past })).toEqual(past);
});

test("a bot that fails in any way fails alone", async () => {
  const { ask } = await start({ heapMb: 32 });
  for (const [trick, changes, message] of [
    ["throw", {}, "JSON"],
    ["giveAFunction", {}, "could not be cloned"],
    ["exit", {}, "ended while a bot was thinking"],
    ["hoard", {}, "memory limit"],
    ["growOneArray", {}, "memory limit"],
    ["hoardBuffers", {}, "memory limit"],
    ["list", {}, "Nobody asked"],
    ["answer", { level: "third" }, 'no bot "third" for tricks'],
    ["answer", { view: () => {} }, "could not be cloned"],
  ]) {
    const [failing, next] = [ask(trick, changes), ask("answer")];
    await expect(failing).rejects.toThrow(message);
    expect(await next).toEqual(ANSWER);
  }
});

test.each([
  ["the host's limit", {}, { botMs: 300 }],
  ["the workers' own", { botMs: 300 }, {}],
])("a bot that passes %s is ended", async (_, options, request) => {
  const { ask } = await start(options);
  const pid = await ask("pid");
  await expect(ask("loop", request)).rejects.toThrow("It took over 300 ms.");
  await expect.poll(() => isRunning(pid), PATIENCE).toBe(false);
});

test("a queue passes eight slow bots, and no more", async () => {
  const queue = new Queue(1);
  let started = 0;
  const stick = (patienceMs) =>
    queue.run(patienceMs, (begin) => new Promise(() => (started++, begin())));
  for (let bot = 0; bot < 9; bot++) void stick(Infinity);
  await expect.poll(() => started, PATIENCE).toBe(9);
  await expect(stick(600)).rejects.toThrow("No worker was free for 600 ms.");
});

test("a stuck bot holds up no other, and fails when the workers close", async () => {
  const { ask, close } = await start();
  const stick = () => ask("sleep").catch(({ message }) => message);
  const stuck = [stick()];
  expect(await ask("answer")).toEqual(ANSWER);
  expect(await ask("answer", { level: "other" })).toEqual(ANSWER);

  await close();
  expect(new Set(await Promise.all([...stuck, stick()]))).toEqual(
    new Set(["The bots' workers were closed."]),
  );
});

test("a bot that loops for ever costs its room one random move, and another room nothing, across a restart", async () => {
  const rulebooks = [{ ...secrets, bots: { ...secrets.bots, stuck: secrets.bots.plain } }];
  const limited = (workers) => ({
    // The nulled clock stands still, so only the workers can give a bot up.
    runBot: (request) =>
      workers.runBot({ ...request, botMs: request.level === "stuck" ? 500 : Infinity }),
  });
  const first = await start();
  const world = createWorld({ rulebooks, ...limited(first) });
  onTestFinished(() => world.host.close());
  async function open(level) {
    const [ann] = await world.lobby({}, ["Ann"]);
    unwrap(await ann.addBot(level));
    unwrap(await ann.start());
    const { id } = world;
    return async () => saveMatch((await world.host.read(id)).match).actions;
  }
  const [stuck, sound] = [await open("stuck"), await open("plain")];
  await world.clock.advance(1000);
  await expect.poll(sound, PATIENCE).toEqual([{ actor: 1, action: note(7) }]);
  await expect.poll(stuck, PATIENCE).toEqual([{ actor: 1, action: READY }]);

  const interrupted = await open("stuck");
  await world.host.close();
  await first.close();
  world.startHost(limited(await start()));
  await world.clock.advance(3000);
  await expect.poll(interrupted, PATIENCE).toEqual([{ actor: 1, action: READY }]);
  expect(await stuck()).toHaveLength(1);
  expect(world.errors.data.map(({ cause }) => cause)).toEqual(
    Array(2).fill("It took over 500 ms."),
  );
});

test("a wrong file or setting is refused at the start", async () => {
  const nested = `import * as workers from "${built}"; await workers.startBotWorkers(new URL("${file}"))
    .catch(({ message }) => process.exit(message.includes("a file of its own") ? 7 : 1));`;
  await expect(startBotWorkers(new URL("absent.js", file))).rejects.toThrow("absent.js");
  await expect(startBotWorkers(script(""))).rejects.toThrow("without calling serveBots");
  await expect(startBotWorkers(script(nested))).rejects.toThrow("exit code 7");
  await expect(startBotWorkers(file, { threads: 0 })).rejects.toThrow("threads cannot be 0.");
  expect(() => serveBots({ rulebooks: [] })).toThrow("only in the file");
});

test("a bot's process ignores Ctrl-C, and ends with a host that is killed", async () => {
  const program = `import { startBotWorkers } from "${built}";
    const { runBot } = await startBotWorkers(new URL("${file}"));
    const ask = (trick) => runBot({ game: "tricks", level: "one", view: { trick }, botMs: 1e9 });
    const pid = await ask("pid");
    process.kill(pid, "SIGINT");
    if (pid !== (await ask("pid"))) process.exit(1);
    ask("loop");
    setTimeout(() => console.log(String(pid)), 100);`;
  const host = spawn(process.execPath, ["--input-type=module", "-e", program]);
  const pid = String(await once(host.stdout, "data")).trim();
  expect(await isRunning(pid)).toBe(true);
  host.kill("SIGKILL");
  await expect.poll(() => isRunning(pid), PATIENCE).toBe(false);
});

test("a program waits for a bot that thinks, and then ends without closing the workers", async () => {
  const program = `import("${built}").then(async ({ startBotWorkers }) => {
    const { runBot } = await startBotWorkers(new URL("${file}"));
    console.log(await runBot({ game: "secrets", level: "plain", botMs: 1e9 }));
  })`;
  const { stdout } = await promisify(execFile)(process.execPath, ["-e", program]);
  expect(stdout).toContain("note");
});
