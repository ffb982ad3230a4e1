// Turbo restores a cached build over whatever is in `dist`, so files of another build would stay and
// be served. A `dist` that is up to date is left alone, since a running example may be reading it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ folder: string, hash: string }} Build A package, and turbo's hash of its inputs. */

/** @param {Build} build */
const recordOf = ({ folder }) => join(folder, ".turbo/dist.txt");

/** @param {Build} build */
const isBuilt = ({ folder }) => existsSync(join(folder, "dist"));

/** @param {Build} build */
function describe({ folder, hash }) {
  return [hash, ...readdirSync(join(folder, "dist"), { recursive: true }).sort()].join("\n");
}

/** @param {Build[]} builds */
export function removeOutdatedBuilds(builds) {
  for (const build of builds.filter(isBuilt)) {
    const recorded = existsSync(recordOf(build)) && readFileSync(recordOf(build), "utf8");
    if (recorded !== describe(build)) rmSync(join(build.folder, "dist"), { recursive: true });
  }
}

/** @param {Build[]} builds */
export function recordBuilds(builds) {
  for (const build of builds.filter(isBuilt)) {
    mkdirSync(join(build.folder, ".turbo"), { recursive: true });
    writeFileSync(recordOf(build), describe(build));
  }
}
