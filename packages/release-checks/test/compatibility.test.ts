// Programs written against each release, against today's built packages.
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../src/workspace.js";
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

async function expectConsumersToPlay(folder, count) {
  const names = readdirSync(folder).map((file) => file.replace(".ts", ""));
  expect(names).toHaveLength(count);
  await expectToPlay(emptyApp(), names, { folder });
}

/** Compiles the `src` of some example scripts, and runs their tests. */
async function expectScriptsToPass(scripts) {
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
  writeFileSync(join(scripts, "tsconfig.json"), JSON.stringify(tsconfig));
  await run(".", "tsc", "--project", scripts);
  const report = await run(scripts, "vitest", "run", "--reporter=json", `--testTimeout=${timeout}`);
  expect(JSON.parse(report)).toMatchObject({ success: true, numPendingTests: 0 });
}

describe("the first release", { timeout }, () => {
  test("its consumers compile and play, as ESM and as CommonJS", () =>
    expectConsumersToPlay(join(frozen, "consumers"), 6));

  test("its example scripts compile and pass their own tests", async () => {
    const app = emptyApp();
    cpSync(join(frozen, "scripts"), app, { recursive: true });
    await expectScriptsToPass(app);
  });
});

describe("the second release", { timeout }, () => {
  /** An app with these paths as they were, from git's history. */
  async function appWith(...paths) {
    const app = emptyApp();
    await run(root, "git", "archive", `--output=${join(app, "old.tar")}`, "7c7dbff", ...paths);
    await run(app, "tar", "-xf", "old.tar");
    return app;
  }

  test("its consumers compile and play, as ESM and as CommonJS", async () => {
    const folder = "packages/release-checks/test/consumers";
    await expectConsumersToPlay(join(await appWith(folder), folder), 7);
  });

  test("its example scripts compile and pass their own tests", async () => {
    const app = await appWith(
      ...["src", "test", "themes", "README.md"].map((path) => `examples/scripts/${path}`),
      "packages/trumps-rules/test/decks",
      // They pin unions member by member, and a release may add members.
      ":!examples/scripts/test/types*",
    );
    await expectScriptsToPass(join(app, "examples/scripts"));
  });

  test("the games in its manual compile and run", async () => {
    const page = "docs/writing-a-game.md";
    const app = await appWith(page);
    const blocks = [...readFileSync(join(app, page), "utf8").matchAll(/```ts\n([^]*?)```/g)];
    expect(blocks).toHaveLength(3);
    blocks.forEach(([, code], index) => writeFileSync(join(app, `game-${index}.ts`), code));
    const compilerOptions = { strict: true, module: "nodenext", skipLibCheck: true };
    writeFileSync(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    await run(".", "tsc", "--project", app, "--types", "node");
    for (const index of blocks.keys()) await run(app, process.execPath, `game-${index}.js`);
  });
});
