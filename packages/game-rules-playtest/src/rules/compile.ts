import { statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { ok, refuse, type Refusal, type Result } from "game-rules-core";
import { build, type Rolldown } from "vite";
import type { Build } from "./load.js";

/**
 * Bundles a file with all that it imports, and again whenever any of that is saved. Nothing is
 * written to disk, and none of it is run.
 */
export async function watchRules(
  path: string,
  onBuild: (build: Result<Build, Refusal>) => void,
): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`There is no file ${path}.`);
  }
  const file = resolve(path);
  const root = dirname(file);
  const keep: Rolldown.Plugin = {
    name: "keep-in-memory",
    generateBundle(_, bundle) {
      for (const [name, chunk] of Object.entries(bundle)) {
        Reflect.deleteProperty(bundle, name);
        if (chunk.type !== "chunk") continue;
        // Vite leaves a package that it cannot find for Node to look for.
        const missing = chunk.imports.find((name) => !isBuiltin(name));
        onBuild(
          missing
            ? refuse("does-not-compile", `${path} needs ${missing}, which is not installed.`)
            : ok({ file, code: chunk.code, map: JSON.stringify(chunk.map) }),
        );
      }
    },
  };
  const watcher = (await build({
    root,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    css: { postcss: {} },
    resolve: { tsconfigPaths: true },
    ssr: { noExternal: true },
    plugins: [keep],
    build: {
      ssr: file,
      outDir: ".",
      emptyOutDir: false,
      write: false,
      sourcemap: "hidden",
      // An editor may empty the file, or take it away, just before it writes the new one.
      watch: { buildDelay: 50 },
      rolldownOptions: {
        output: {
          codeSplitting: false,
          banner: `import.meta.url = ${JSON.stringify(pathToFileURL(file))};`,
        },
      },
    },
  })) as Rolldown.RolldownWatcher;
  watcher.on("event", (event) => {
    if (event.code === "ERROR") onBuild(refuse("does-not-compile", explain(event.error, file)));
  });
}

function explain(failure: Error & { errors?: Rolldown.RolldownError[] }, file: string): string {
  const error: Rolldown.RolldownError = failure.errors?.[0] ?? failure;
  const [cause] = stripVTControlCharacters(error.message).split("\n");
  const place = relative(".", error.loc?.file ?? error.id ?? file);
  return `${place}${error.loc ? `:${error.loc.line}` : ""}: ${cause.replace(/^(Error: )?\[.*?\] /, "")}`;
}
