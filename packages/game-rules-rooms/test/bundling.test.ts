import { execFile } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "tooling/scratch";
import { expect, test } from "vitest";

const own = (path) => join(import.meta.dirname, "..", path);
const esbuild = createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild");

const USE = `openDatabase(":memory:").catch(({ message }) => console.log(message));`;

test.each([
  ["app.mjs", `import { openDatabase } from "game-rules-rooms/sql"; ${USE}`],
  ["app.cjs", `const { openDatabase } = require("game-rules-rooms/sql"); ${USE}`],
])("%s bundles with only pg installed, and names the missing driver", async (app, source) => {
  const cwd = scratchFolder({ [app]: source });
  for (const path of ["dist", "package.json"]) {
    cpSync(own(path), join(cwd, "node_modules/game-rules-rooms", path), { recursive: true });
  }
  for (const name of ["pg", "kysely", "zod", "@noble"]) {
    symlinkSync(own(`node_modules/${name}`), join(cwd, "node_modules", name), "junction");
  }
  const options = { absWorkingDir: cwd, bundle: true, platform: "node", outfile: "bundle.cjs" };
  await esbuild.build({ ...options, entryPoints: [app] });
  const { stdout } = await promisify(execFile)(process.execPath, ["bundle.cjs"], { cwd, env: {} });
  expect(stdout).toContain("SQLite needs the package libsql");
});
