import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";

/** @type {Map<string, { modified: number, imports: string[] }>} */
const known = new Map();

/**
 * The file that a relative import names, if it is a module.
 * @type {(importer: string, specifier: string) => string | undefined}
 */
function resolve(importer, specifier) {
  if (!specifier.startsWith(".")) return undefined;
  const stem = join(dirname(importer), specifier).replace(/\.(js|tsx?)$/, "");
  return [".ts", ".tsx", ".js", "/index.ts"].map((end) => join(stem + end)).find(existsSync);
}

/** @param {string} file */
function importsOf(file) {
  const modified = statSync(file).mtimeMs;
  const cached = known.get(file);
  if (cached?.modified === modified) return cached.imports;
  const { importedFiles } = ts.preProcessFile(readFileSync(file, "utf8"));
  const imports = importedFiles.flatMap(({ fileName }) => resolve(file, fileName) ?? []);
  known.set(file, { modified, imports });
  return imports;
}

/**
 * The shortest chain of imports from one file to another.
 * @type {(start: string, end: string) => string[] | undefined}
 */
function chainOfImports(start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === end) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/**
 * Unlike `import-x/no-cycle`, this counts imports of types: they tangle a reader just as much.
 * @type {import("eslint").Rule.RuleModule}
 */
export const noImportCircles = {
  meta: { type: "problem", messages: { circle: "These import each other: {{files}}." } },
  create({ filename, report }) {
    /** @param {import("eslint").Rule.Node & { source?: { value?: unknown } | null }} node */
    function check(node) {
      const imported = node.source && resolve(filename, String(node.source.value));
      const chain = imported && chainOfImports(imported, filename);
      if (!chain) return;
      const files = [filename, ...chain].map((file) => relative(dirname(filename), file));
      report({ node, messageId: "circle", data: { files: files.join(" > ") } });
    }
    return { ImportDeclaration: check, ExportAllDeclaration: check, ExportNamedDeclaration: check };
  },
};
