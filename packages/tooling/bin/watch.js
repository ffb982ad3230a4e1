// `npm run watch NAME [FILE...]`: runs a package's tests again whenever a file that they import changes.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { install, root } from "./workspace.js";

const [name = "", ...files] = process.argv.slice(2);
const folder = ["packages", "examples", "."]
  .map((parent) => join(root, parent, name))
  .find((path) => existsSync(join(path, "vitest.config.js")));

if (!folder) {
  console.error("Usage: npm run watch NAME [FILE...]\nNAME is a package or an example with tests.");
  process.exit(2);
}

install({ quiet: true });
const vitest = [join(folder, "node_modules/vitest/vitest.mjs"), "watch", ...files];
process.exit(spawnSync(process.execPath, vitest, { cwd: folder, stdio: "inherit" }).status);
