import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

/** The first release. */
const COMMIT = "bb9950c";

/** Its entries, with today's types: what has been added since is missing when they run. */
interface Entries {
  "game-rules-core": typeof import("game-rules-core");
  "goose-rules": typeof import("goose-rules");
  "goose-rules/analysis": typeof import("goose-rules/analysis");
  "battleship-rules": typeof import("battleship-rules");
  "battleship-rules/analysis": typeof import("battleship-rules/analysis");
  "battleship-rules/bots": typeof import("battleship-rules/bots");
  "trumps-rules": typeof import("trumps-rules");
  "trumps-rules/bots": typeof import("trumps-rules/bots");
  "trumps-rules/themes": typeof import("trumps-rules/themes");
  "ghost-door": typeof import("ghost-door");
  "ghost-door/analysis": typeof import("ghost-door/analysis");
}

/** Imports an entry as it was first released. The first call builds it from git's history. */
export async function importReleased<Entry extends keyof Entries>(
  entry: Entry,
): Promise<Entries[Entry]> {
  const here = fileURLToPath(new URL(".", import.meta.url));
  const root = execFileSync("git", ["rev-parse", "--show-toplevel"], { cwd: here });
  const [name, ...subpath] = entry.split("/");
  const folder = join(root.toString().trim(), "node_modules/.cache", COMMIT, name);
  if (!existsSync(folder)) await buildReleased(root.toString().trim(), name, folder);
  const file = pathToFileURL(join(folder, ...subpath, "index.mjs"));
  return (await import(file.href)) as Entries[Entry];
}

/** Bundles a package as tsup did, with the core inside. `folder` appears whole or not at all. */
async function buildReleased(root: string, name: string, folder: string): Promise<void> {
  const archive = spawnSync("git", ["archive", `${COMMIT}:packages`], {
    cwd: root,
    maxBuffer: Infinity,
  });
  if (archive.status !== 0) {
    throw new Error(`Commit ${COMMIT} is not in this clone. Try: git fetch --unshallow`);
  }
  mkdirSync(dirname(folder), { recursive: true });
  const work = mkdtempSync(`${folder}-`);
  execFileSync("tar", ["-x"], { cwd: work, input: archive.stdout });
  await build({
    absWorkingDir: work,
    entryPoints: [`${name}/src/**/index.ts`],
    outbase: `${name}/src`,
    outdir: "built",
    outExtension: { ".js": ".mjs" },
    alias: { "game-rules-core": "./game-rules-core/src" },
    external: ["zod", "fast-check"],
    tsconfigRaw: {},
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
  });
  renameSync(join(work, "built"), folder);
  rmSync(work, { recursive: true });
}
