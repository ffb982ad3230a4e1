import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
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
 * The source of each entry that a package exports: `./NAME` is built from `src/NAME/index.ts`.
 * @param {string} folder
 * @returns {Record<string, string>}
 */
export function entriesOf(folder) {
  return Object.fromEntries(
    Object.entries(manifestOf(folder).exports)
      .filter(([, target]) => typeof target !== "string")
      .map(([path]) => [
        path === "." ? "index" : path.slice(2),
        posix.join("src", path, "index.ts"),
      ]),
  );
}

/**
 * @param {string} folder
 * @returns {{ private?: boolean, exports: Record<string, unknown> }}
 */
function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}
