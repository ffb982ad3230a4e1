// The built command, on files outside the checkout.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unwrap } from "game-rules-core";
import { createClient } from "game-rules-rooms/client";
import { Clock, Ids } from "nullables/node";
import { WebSocketClient } from "nullables/ws";
import { startProgram } from "tooling/program";
import { scratchFolder } from "tooling/scratch";
import { describe, expect, it, onTestFinished } from "vitest";
import { isNearby } from "../src/server/share.js";

const main = new URL("../dist/main.js", import.meta.url);
const modules = fileURLToPath(new URL("../node_modules", import.meta.url));

const GAME = `import { defineGame } from "game-rules-core";
export const race = defineGame({
  name: "race", setup: null, seats: 2,
  initial: { left: 7, secrets: ["ann-only", "bo-only"] },
  turn: ({ left }) =>
    left > 0 ? { kind: "players", seats: [1 - (left % 2)] } : { kind: "over", winners: [0], reason: "done" },
  legalActions: () => [{ type: "step" }],
  play(state: { left: number }) {
    return { state: { ...state, left: state.left - 1 }, events: [] };
  },
  view: ({ left, secrets }, viewer) => ({ left, secret: secrets[viewer] ?? null }),
  viewEvent: (event) => event,
});`;
const playing = (code) => GAME.replace("    return { state", `    ${code};\n$&`);
const STEP = { type: "play", actor: 0, actions: [{ type: "step" }] };

function project(game) {
  const folder = scratchFolder({ "game.mts": game });
  symlinkSync(modules, join(folder, "node_modules"), "junction");
  return folder;
}

const run = (game, ...args) =>
  spawnSync(process.execPath, [fileURLToPath(main), ...args], {
    cwd: project(game),
    encoding: "utf8",
    input: "step\n".repeat(4),
  });

async function serve(game, ...flags) {
  const cwd = project(game);
  const program = await startProgram(main, { args: ["game.mts", "--port", "0", ...flags], cwd });
  onTestFinished(() => program.stop());
  const { url } = program;
  const send = async (command) =>
    (await fetch(`${url}command`, { method: "POST", body: JSON.stringify(command) })).json();
  async function state() {
    let text = "";
    for await (const part of (await fetch(`${url}state`)).body.pipeThrough(
      new TextDecoderStream(),
    )) {
      const found = /data: (.*)\n/.exec((text += part));
      if (found) return JSON.parse(found[1]);
    }
  }
  /** As many editors do, it writes another file and renames that. */
  function save(game) {
    writeFileSync(join(cwd, "saving"), game);
    renameSync(join(cwd, "saving"), join(cwd, "game.mts"));
  }
  await send({ type: "pace", pace: "paused" });
  return { ...program, cwd, send, state, save };
}

/** Unlike `fetch`, it sends the path and the headers just as they are given. */
async function statusOf(url, path, headers = {}) {
  const [response] = await once(get(url, { path, headers, agent: false }), "response");
  return response.destroy().statusCode;
}

describe("bad input", () => {
  it.each([
    ["missing", GAME, "other.mts", /^There is no file other\.mts\.\n$/],
    ["broken", "\nconst = 1;", "game.mts", /^game\.mts:2: .+\n$/],
    ["throwing", '\nthrow new Error("Oops");', "game.mts", /^game\.mts:2: Oops\n$/],
    ["gameless", "export const a = 1;", "game.mts", /^game\.mts exports no game or rulebook.+\n$/],
    ["needy", 'import "absent";', "game.mts", /^game\.mts.+absent.+\n$/],
  ])("gets one line for a %s file", (_, game, file, line) => {
    expect(run(game, file)).toMatchObject({ status: 1, stderr: expect.stringMatching(line) });
  });

  it("names the flag that is wrong", () => {
    const [early, late] = [run(GAME, "game.mts", "--port=x"), run(GAME, "game.mts", "--players=3")];
    expect([early.status, early.stderr]).toEqual([2, expect.stringMatching(/^--port[^]+Usage/)]);
    expect([late.status, late.stderr]).toEqual([1, expect.stringMatching(/^--players.+\n$/)]);
  });

  it("outlives rules that never end a move", async () => {
    const { send, state } = await serve(playing("while (state.left === 6)"));
    await send(STEP);
    const stuck = send({ ...STEP, actor: 1 });
    expect((await state()).table.length).toBe(1);
    expect((await stuck).error.message).toBe("The rules gave no answer in 5 seconds.");
    expect(await send({ type: "seek", at: 0 })).toEqual({ ok: true });
  });
});

it("plays in a terminal from piped lines, and then exits", () => {
  const { status, stdout } = run(GAME, "game.mts", "--terminal");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Ann wins \(done\)\.\n$/)]);
});

it("keeps the game through each save, shows errors with their lines, and writes no file", async () => {
  const { send, state, save, cwd } = await serve(GAME);
  const table = () => expect.poll(async () => (await state()).table);
  await send(STEP);
  save(playing("const = 1"));
  await table().toMatchObject({ fileProblem: expect.stringMatching(/^game\.mts:9: /), length: 1 });
  save(playing('throw new Error("Oops")'));
  await table().toMatchObject({
    scene: { at: 0, stopped: "Move 1 (Ann: step) is now refused. threw: game.mts:9: Oops" },
  });
  save(GAME.replace("left: 7", "left: 21"));
  await table().toMatchObject({ scene: { whole: { view: { left: 20 } } } });
  expect((await state()).table.fileProblem).toBeUndefined();
  expect(readdirSync(cwd)).toEqual(["game.mts", "node_modules"]);
});

it("copies a position as a test that passes", async () => {
  const { send, cwd } = await serve(GAME);
  await send(STEP);
  writeFileSync(join(cwd, "game.test.ts"), unwrap(await send({ type: "test" })));
  const vitest = [join(modules, "vitest/vitest.mjs"), "run", "--no-cache", "--no-color"];
  expect(spawnSync(process.execPath, vitest, { cwd, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Tests +1 passed/),
  });
});

describe("who is answered", () => {
  it.each([[[]], [["--share"]]])("keeps the author's page on loopback, with %j", async (flags) => {
    const { url, output } = await serve(GAME, ...flags);
    expect(new URL(url).hostname).toBe("127.0.0.1");
    expect(output().includes("Friends join at")).toBe(flags.length > 0);
    expect(await statusOf(url, "/state")).toBe(200);
    expect(await statusOf(url, "/state", { host: "other.example" })).toBe(403);
    expect(await statusOf(url, "/command", { origin: "http://other.example" })).toBe(403);
    expect(await statusOf(url, "/game.mts")).toBe(404);
  });

  it("counts only local networks as nearby", () => {
    const local = ["127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.1.9"];
    expect([...local, "172.32.0.1", "203.0.113.5", undefined].filter(isNearby)).toEqual(local);
  });

  it("gives a friend their own seat's view, and no way to the author's page or a file", async () => {
    const { state, send, save } = await serve(GAME, "--share");
    const { origin, host, hash } = new URL((await state()).sharing.ownLink);
    expect(await statusOf(origin, "/")).toBe(200);
    for (const path of ["/state", "/command", "/author.js", "/game.mts", "/../main.js"]) {
      expect(await statusOf(origin, path), path).toBe(404);
    }

    const [room, token] = hash.slice(1).split(".");
    expect((await state()).sharing.links.join()).not.toContain(token);
    const [author, friend, stranger, reloaded] = [0, 1, 2, 3].map(() => {
      const connect = (options) => WebSocketClient.create().connect(`ws://${host}/rooms`, options);
      const client = createClient({ connect, clock: Clock.create(), ids: Ids.create() });
      onTestFinished(() => client.close());
      return client;
    });
    expect((await stranger.open({ game: "race", name: "Cy" })).error.message).toMatch(/one room/);
    unwrap(await author.enter(room, token));
    unwrap(await friend.enter(room));
    unwrap(await friend.join("Bo"));
    unwrap(await author.start());
    unwrap(await author.move({ type: "step" }));
    await expect
      .poll(() => friend.getSnapshot().match?.view)
      .toMatchObject({ view: { left: 6, secret: "bo-only" }, actions: [{ type: "step" }] });
    expect(JSON.stringify(friend.getSnapshot())).not.toContain("ann-only");

    unwrap(await send({ type: "fetchShared" }));
    expect((await state()).table.scene.whole.view.left).toBe(6);

    const dropped = new Promise((resolve) =>
      friend.subscribe(() => friend.getSnapshot().status === "offline" && resolve()),
    );
    save(GAME.replace("left: 7", "left: 21"));
    // A phone loads its page again when it has lost the line, and so comes with a new client.
    await dropped;
    unwrap(await reloaded.enter(room, friend.getSnapshot().token));
    expect(reloaded.getSnapshot().match.view.view).toEqual({ left: 20, secret: "bo-only" });
  });
});
