// A whole release of the last commit, in a temporary clone, to a registry on loopback. The steps
// depend on each other, and run the same two scripts as the release workflow.
import { execFile } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "tooling/scratch";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { checkStaysLocal, startRegistry } from "../src/local-registry.js";
import { publishedPackages } from "../src/packages.js";
import { root } from "../src/workspace.js";

const folder = scratchFolder({}, afterAll);
const [clone, project] = [join(folder, "clone"), join(folder, "project")];
let registry;

async function run(cwd, [command, ...args], env = registry.env) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

const versions = () => publishedPackages(clone).map(({ name, version }) => `${name}@${version}`);

/** Copies all that the package in `home` depends on into a folder's `node_modules`, each with its own. */
function copyDependencies(home, into) {
  const { dependencies = {} } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
  const places = createRequire(join(home, "package.json")).resolve.paths("a-package");
  for (const name of Object.keys(dependencies)) {
    const source = realpathSync(places.map((place) => join(place, name)).find(existsSync));
    const copy = join(into, "node_modules", name);
    if (existsSync(copy)) continue;
    cpSync(source, copy, { recursive: true });
    copyDependencies(source, copy);
  }
}

beforeAll(async () => {
  registry = await startRegistry(join(folder, "registry"));
});
afterAll(() => registry?.stop());

test("a package that names its own registry is refused", () => {
  const manifest = { name: "dice", publishConfig: { registry: registry.url } };
  expect(() => checkStaysLocal(manifest)).toThrow("dice could be published to another registry");
});

describe("a release", { timeout: 1_200_000 }, () => {
  test("starts from a fresh clone", async () => {
    await run(folder, ["git", "clone", "--quiet", root, clone], process.env);
    await run(clone, ["git", "remote", "remove", "origin"]);
    await run(clone, ["git", "config", "user.name", "Rehearsal"]);
    await run(clone, ["git", "config", "user.email", "rehearsal@example.invalid"]);
    // The one step with the caller's own settings, since the build tools must come from somewhere.
    const only = ["--filter=.", "--filter=./packages/*", "--filter=!release-checks"];
    await run(
      clone,
      ["pnpm", "install", "--frozen-lockfile", "--prefer-offline", ...only],
      process.env,
    );
    expect(await run(clone, ["git", "status", "--porcelain"])).toBe("");
  });

  test("gives every package a new version and a changelog", async () => {
    const before = versions();
    // So that there is always something to release. It names no game: they must follow the core.
    const changeset = '---\n"game-rules-core": patch\n"nullables": patch\n---\n\nA rehearsal.\n';
    writeFileSync(join(clone, ".changeset/rehearsal.md"), changeset);
    await run(clone, ["pnpm", "run", "release:version"]);

    expect(versions().filter((version) => before.includes(version))).toEqual([]);
    for (const { folder, version } of publishedPackages(clone)) {
      expect(readFileSync(join(folder, "CHANGELOG.md"), "utf8")).toContain(`\n## ${version}\n`);
    }
    await run(clone, ["git", "add", "--all"]);
    await run(clone, ["git", "commit", "--message", "Version the packages"]);
  });

  test("publishes and tags every package, and nothing else", async () => {
    publishedPackages(clone).forEach(checkStaysLocal);
    expect(await run(clone, ["pnpm", "config", "get", "registry"])).toBe(`${registry.url}\n`);
    await run(clone, ["pnpm", "run", "release:publish"]);
    const stored = readdirSync(join(folder, "registry/storage")).filter((name) => name[0] !== ".");
    const names = publishedPackages(root).map(({ name }) => name);
    expect(stored.sort()).toEqual(names.sort());
    expect(await run(clone, ["git", "status", "--porcelain"])).toBe("");
    const tags = await run(clone, ["git", "tag", "--points-at", "HEAD"]);
    expect(tags.trim().split("\n").sort()).toEqual(versions().sort());
  });

  test("installs in an empty project, and plays every game to its end", async () => {
    mkdirSync(project);
    await run(project, ["npm", "init", "--yes"]);
    // The registry has no uplink, so what the packages depend on is copied from the clone first.
    // The playtest command is left to the check of tarballs, since it brings all of Vite.
    const libraries = publishedPackages(clone).filter(({ bin }) => !bin);
    for (const { folder: home } of libraries) copyDependencies(home, project);
    const released = libraries.map(({ name, version }) => `${name}@${version}`);
    await run(project, ["npm", "install", ...released]);
    for (const { name } of libraries) {
      const files = readdirSync(join(project, "node_modules", name));
      expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md", "dist"]));
      const readme = readFileSync(join(project, "node_modules", name, "README.md"), "utf8");
      expect(readme).not.toContain("](../");
    }
    copyFileSync(join(import.meta.dirname, "play-every-game.mjs"), join(project, "play.mjs"));
    expect(await run(project, ["node", "play.mjs"])).toBe(
      "goose: over\nbattleship: over\ntrumps: over\nghost-door: over\n",
    );
  });
});
