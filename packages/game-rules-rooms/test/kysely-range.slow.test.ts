import { execFile } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "tooling/scratch";
import { afterAll, beforeAll, expect, test } from "vitest";
import manifest from "../package.json";
import { onEachDatabase } from "./databases.js";

const own = (path) => join(import.meta.dirname, "..", path);
const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd });

// The oldest release of each line, and the newest of all. They come from the registry, since the
// workspace installs on Node 20, which Kysely 0.29 does not name among its engines.
const lines = manifest.peerDependencies.kysely.split(" || ");
const ends = [...lines.map((line) => line.replace("^", "")), lines.at(-1)];
const scratch = scratchFolder({}, afterAll);
const folderOf = (version) => join(scratch, String(ends.indexOf(version)));

async function buildApp(version) {
  const folder = folderOf(version);
  const installed = (path) => join(folder, "node_modules", path);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  await run(folder, "npm", "install", "--no-audit", "--no-engine-strict", `kysely@${version}`);
  for (const path of ["dist", "package.json"]) {
    cpSync(own(path), installed(`game-rules-rooms/${path}`), { recursive: true });
  }
  for (const name of ["pg", "libsql", "zod", "@noble", "@types"]) {
    symlinkSync(own(`node_modules/${name}`), installed(name), "junction");
  }
  cpSync(own("test/kysely-app.ts"), join(folder, "app.ts"));
  const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node"];
  await run(folder, process.execPath, own("node_modules/typescript/bin/tsc"), "app.ts", ...flags);
}

for (const version of ends) beforeAll(() => buildApp(version));

onEachDatabase((emptyUrl) => {
  test.each(ends)("with Kysely %s, exactly what is stored is acknowledged", async (version) => {
    const { stdout } = await run(folderOf(version), process.execPath, "app.js", await emptyUrl());
    expect(JSON.parse(stdout)).toEqual({ acknowledged: [true, true], stored: 2 });
  });
});
