import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { entriesOf, publishedPackages } from "tooling/packages";

/**
 * What the site is made from. Every path is absolute.
 * @typedef {object} Contents
 * @property {string} root The repository. Its README is the home page.
 * @property {string} tsconfig
 * @property {{ name: string, readme: string }[]} packages In the order of the navigation.
 * @property {string[]} entryPoints
 * @property {string[]} manual
 * @property {string} reference The page that the API reference opens with.
 * @property {string[]} examples Their READMEs.
 * @property {string} [playground] The folder of its built page.
 */

export const root = join(import.meta.dirname, "../..");

const home = readFileSync(join(root, "README.md"), "utf8");

/**
 * In the order in which the README last links to them, and then the rest.
 * @param {string[]} paths From the root.
 */
function asInReadme(paths) {
  /** @param {string} path */
  const place = (path) =>
    home.includes(`(${path})`) ? home.lastIndexOf(`(${path})`) : home.length;
  return paths.toSorted((a, b) => place(a) - place(b)).map((path) => join(root, path));
}

/** @returns {Contents} */
export function contents() {
  const published = publishedPackages();
  const readmes = published.map(({ name }) => `packages/${name}/README.md`);
  const chapters = readdirSync(join(root, "docs")).filter((file) => file.endsWith(".md"));
  const examples = readdirSync(join(root, "examples")).map((name) => `examples/${name}/README.md`);
  // What several entries export is documented under the first of them, so the core leads.
  const core = published.filter(({ name }) => name === "game-rules-core");
  return {
    root,
    tsconfig: join(import.meta.dirname, "tsconfig.api.json"),
    packages: asInReadme(readmes).map((readme) => ({ name: basename(dirname(readme)), readme })),
    entryPoints: [...new Set([...core, ...published])].flatMap(({ folder }) =>
      Object.values(entriesOf(folder)).map((entry) => join(folder, entry)),
    ),
    manual: asInReadme(chapters.map((file) => `docs/${file}`)),
    reference: join(import.meta.dirname, "api-reference.md"),
    examples: asInReadme(examples).filter((readme) => existsSync(readme)),
    playground: join(root, "examples/playground/dist/site"),
  };
}
