import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { run } from "./commands.js";

/** Type-checks each package's consumer as ESM and as CommonJS, and plays it to the end both ways. */
export async function expectToPlay(app, names, prefix = "") {
  for (const name of names) {
    const source = readFileSync(join(import.meta.dirname, "consumers", `${name}.ts`), "utf8");
    for (const extension of ["mts", "cts"]) {
      writeFileSync(
        join(app, `${name}.${extension}`),
        source.replaceAll('from "', `from "${prefix}`),
      );
    }
  }
  const compilerOptions = {
    strict: true,
    module: "node16",
    target: "es2022",
    declaration: true,
    types: [],
  };
  writeFileSync(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  await run(".", "tsc", "--project", app);
  for (const program of names.flatMap((name) => [`${name}.mjs`, `${name}.cjs`])) {
    expect(await run(app, process.execPath, program), program).toBe("over true\n");
  }
}
