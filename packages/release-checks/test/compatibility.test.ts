// Programs written against the first release, against today's built packages.
import { cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run, scratchFolder } from "./commands.js";
import { expectToPlay } from "./consumers.js";

const timeout = 10 * 60_000;
const frozen = join(import.meta.dirname, "../fixtures/first-release");

/** An app outside the checkout, which has what this package has installed. */
function emptyApp() {
  const app = scratchFolder();
  symlinkSync(join(import.meta.dirname, "../node_modules"), join(app, "node_modules"), "junction");
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  return app;
}

test("its consumers compile and play, as ESM and as CommonJS", { timeout }, async () => {
  const folder = join(frozen, "consumers");
  const names = readdirSync(folder).map((file) => file.replace(".ts", ""));
  expect(names).toHaveLength(6);
  await expectToPlay(emptyApp(), names, { folder });
});

test("its example scripts compile and pass their own tests", { timeout }, async () => {
  const app = emptyApp();
  cpSync(join(frozen, "scripts"), app, { recursive: true });
  const compilerOptions = {
    strict: true,
    target: "es2022",
    lib: ["es2023"],
    types: ["node"],
    module: "esnext",
    moduleResolution: "bundler",
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    outDir: "dist",
  };
  const tsconfig = { compilerOptions, include: ["src"], exclude: ["**/*.test.ts"] };
  writeFileSync(join(app, "tsconfig.json"), JSON.stringify(tsconfig));
  await run(".", "tsc", "--project", app);
  const report = await run(app, "vitest", "run", "--reporter=json", `--testTimeout=${timeout}`);
  expect(JSON.parse(report)).toMatchObject({ success: true, numPendingTests: 0 });
});
