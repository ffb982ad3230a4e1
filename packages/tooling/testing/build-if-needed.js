import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Most tests read the source. Those that mention `dist` run what is built, and so may any test in
 * `test/` through a helper beside it. If one of them is about to run with nothing built, this builds.
 * @param {import("vitest/node").TestProject} project
 */
export default function buildIfNeeded({ config: { root }, vitest }) {
  // Under turbo, the build has been done.
  if (process.env.TURBO_HASH || existsSync(join(root, "dist"))) return;
  const { name, scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  if (!scripts.build) return;
  const tests = vitest.state.getPaths().map((path) => join(path));
  const folder = join(root, "test");
  const helpers = tests.some((path) => path.startsWith(folder))
    ? readdirSync(folder).filter((file) => /(?<!\.test)\.[jt]s$/.test(file))
    : [];
  const files = [...tests, ...helpers.map((file) => join(folder, file))];
  if (!files.some((file) => /\bdist\b/.test(readFileSync(file, "utf8")))) return;

  const turbo = fileURLToPath(new URL("../bin/turbo.js", import.meta.url));
  const args = [turbo, "build", `--filter=${name}`, "--output-logs=errors-only"];
  // Vitest sets NODE_ENV, and Vite would build a page for development.
  const env = { ...process.env, NODE_ENV: undefined };
  execFileSync(process.execPath, args, { env, stdio: ["ignore", "inherit", "inherit"] });
}
