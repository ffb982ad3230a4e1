import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "tooling/scratch";
import { expect, onTestFinished, test } from "vitest";
import { entriesOf } from "../src/api-report.js";
import { publishedPackages, readManifest } from "../src/packages.js";
import { root } from "../src/workspace.js";
import { libraries, pack, run } from "./commands.js";
import { expectToPlay } from "./consumers.js";

const timeout = 30 * 60_000;
const packages = publishedPackages(root);
const npmInstall = ["npm", "install", "--no-audit", "--no-fund"];

const emptyApp = () => scratchFolder({ "package.json": '{ "private": true }' });

/** What a user installs beside the packages to use every entry, such as fast-check for `/testing`. */
const peersOf = (names) =>
  packages
    .filter(({ name }) => names.includes(name))
    .flatMap(({ peerDependencies = {} }) => Object.entries(peerDependencies))
    // The oldest line of each, since Kysely 0.29 needs Node 22.
    .map(([name, range]) => `${name}@${range.split(" || ")[0]}`);

/** Every entry of these packages loads, with the same exports as ESM and as CommonJS. */
async function expectToLoad(app, names, prefix = "") {
  const entries = entriesOf(root).filter(({ name }) => names.includes(name.split("/")[0]));
  const script = `
    for (const entry of ${JSON.stringify(entries.map(({ name }) => prefix + name))}) {
      import(entry).then((esm) => assert.deepEqual(Object.keys(require(entry)).sort(), Object.keys(esm)));
    }`;
  await run(app, process.execPath, "--eval", script);
}

/** The other packages that a consumer joins it with: rooms need a game. */
function companionsOf(name) {
  const consumer = readFileSync(new URL(`consumers/${name}.ts`, import.meta.url), "utf8");
  return libraries.filter((other) => other !== name && consumer.includes(`from "${other}`));
}

test.each(libraries)("%s works from its tarball", { timeout }, async (name) => {
  const app = emptyApp();
  const companions = companionsOf(name);
  const tarballs = await Promise.all([name, ...companions].map((each) => pack(each, app)));
  await run(app, ...npmInstall, ...tarballs, ...peersOf(companions));
  await expectToPlay(app, [name]);
  if (peersOf([name]).length > 0) await run(app, ...npmInstall, ...peersOf([name]));
  await expectToLoad(app, [name]);
});

/** Saves the guide's first game, and plays it as the guide says. */
async function expectToPlaytest(app, prefix = "") {
  const guide = readFileSync(join(root, "docs/writing-a-game.md"), "utf8");
  const [, game] = /```ts.*\n([^]*?)```/.exec(guide);
  writeFileSync(join(app, "nim.mts"), game.replaceAll('from "', `from "${prefix}`));
  const playtest = join(app, "node_modules/.bin/game-rules-playtest");
  const options = { cwd: app, env: { ...process.env, NODE_PATH: "" }, encoding: "utf8" };

  const input = "1\n".repeat(30);
  expect(execFileSync(playtest, ["nim.mts", "--terminal"], { ...options, input })).toMatch(/wins/);

  const server = spawn(playtest, ["nim.mts", "--port", "0"], options);
  onTestFinished(() => void server.kill());
  let address;
  for await (const line of createInterface({ input: server.stdout })) {
    if ((address = /http:\S+/.exec(line)?.[0])) break;
  }
  expect(await (await fetch(address)).text()).toContain("<script");
}

test("game-rules-playtest plays the guide's first game from its tarball", { timeout }, async () => {
  const app = emptyApp();
  const tarballs = [await pack("game-rules-core", app), await pack("game-rules-playtest", app)];
  await run(app, ...npmInstall, ...tarballs);
  await expectToPlaytest(app);
});

test("the root, which a git install is, has the dependencies of every package", () => {
  const needed = packages.flatMap(({ dependencies = {} }) => Object.keys(dependencies));
  expect(Object.keys(readManifest(root).dependencies)).toEqual(expect.arrayContaining(needed));
});

const repository = `git+${pathToFileURL(root).href}`;

/** What the README says to do. */
const fromGit = {
  async npm(app) {
    // npm 12 needs a recent Node.
    const npm = Number.parseInt(process.versions.node) >= 24 ? ["npx", "--yes", "npm@12"] : ["npm"];
    await run(app, ...npm, "install", "--allow-git=root", repository, ...peersOf(libraries));
  },
  async pnpm(app) {
    const add = () => run(app, "pnpm", "add", repository, ...peersOf(libraries));
    const refusal = await add().catch(({ message }) => message);
    expect(refusal).toContain("onlyBuiltDependencies");
    const [permission] = /onlyBuiltDependencies:\n.*/.exec(refusal);
    writeFileSync(join(app, "pnpm-workspace.yaml"), permission);
    await add();
  },
};

test.each(Object.keys(fromGit))(
  "every package works after %s installs the last commit from git",
  { timeout },
  async (manager) => {
    const app = emptyApp();
    await fromGit[manager](app);
    await expectToPlay(app, libraries, "game-rules/");
    await expectToLoad(app, libraries, "game-rules/");
    await expectToPlaytest(app, "game-rules/");
  },
);
