import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";
import config from "../presets/eslint.js";
import { scratchFolder } from "../testing/scratch.js";

/** The faults in the first of the files. */
async function lint(files) {
  const cwd = scratchFolder(files);
  const overrideConfig = [...config, tseslint.configs.disableTypeChecked];
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig });
  const [first] = Object.keys(files);
  const [{ messages }] = await eslint.lintFiles(first);
  return messages.map(({ message }) => message);
}

test("an import circle is named, even if it is closed by a type", async () => {
  const faults = await lint({
    "a.ts": 'export * from "./b.js";\nexport * from "./d.js";',
    "b.ts": 'import { c } from "./c";',
    "c.ts": 'import type { A } from "./a.js";',
    "d.ts": "",
  });
  expect(faults).toEqual(["These import each other: a.ts > b.ts > c.ts > a.ts."]);
});

test.each([
  ["goose-rules/src/a.ts", "setTimeout(() => 1);", false],
  ["goose-rules/src/a.ts", "export const seen = new Map();", false],
  ["goose-rules/src/a.ts", 'export * from "papaparse";', false],
  ["trumps-rules/src/decks/a.ts", 'export * from "papaparse";', true],
  ["game-rules-rooms/src/a.ts", "setTimeout(() => 1);", false],
  ["game-rules-rooms/src/sql/a.ts", "setTimeout(() => 1);", true],
  ["game-rules-rooms/src/host/a.ts", "Math.random();", false],
  ["game-rules-rooms/src/host/a.ts", 'export * from "kysely";', false],
  ["game-rules-rooms/src/sql/a.ts", 'export * from "kysely";', true],
  ["game-rules-rooms/src/client/a.ts", 'export * from "nullables";', false],
  ["nullables/src/a.ts", 'export * from "game-rules-rooms/host";', false],
])("in %s, %j is allowed: %s", async (path, code, allowed) => {
  const faults = await lint({ [`packages/${path}`]: code });
  expect(faults).toHaveLength(allowed ? 0 : 1);
});
