import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { publishedPackages } from "../src/packages.js";
import { root } from "../src/workspace.js";

export const published = publishedPackages(root).map(({ name }) => name);

/** The published packages that are imported. The others are commands. */
export const libraries = publishedPackages(root).flatMap(({ name, bin }) => (bin ? [] : [name]));

/** Gives a command's output, or fails with it. */
export async function run(cwd, command, ...args) {
  // pnpm points NODE_PATH into the workspace, which would let CommonJS find what was never installed.
  const env = { ...process.env, NODE_PATH: "" };
  try {
    return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Packs what is already built: building again would empty `dist` under the feet of other tests. */
export async function pack(name, folder) {
  const flags = ["--config.ignore-scripts=true", "--out", join(folder, `${name}.tgz`)];
  const home = join(root, "packages", name);
  const readme = [process.execPath, "../tooling/bin/pack-readme.js"];
  await run(home, ...readme);
  await run(home, "pnpm", "pack", ...flags).finally(() => run(home, ...readme, "restore"));
  return join(folder, `${name}.tgz`);
}
