import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const packages = fileURLToPath(new URL("../..", import.meta.url));

/** @returns {{ name: string, folder: string }[]} Every package that is not private. */
export function publishedPackages() {
  return readdirSync(packages)
    .map((name) => ({ name, folder: join(packages, name) }))
    .filter(({ folder }) => existsSync(join(folder, "package.json")))
    .filter(({ folder }) => !manifestOf(folder).private);
}

/**
 * @param {string} folder
 * @returns {{ private?: boolean, exports: Record<string, unknown> }}
 */
function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}
