// Builds the site of a tiny repository, first sound and then with one fault at a time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { scratchFolder } from "tooling/scratch";
import { expect, test } from "vitest";
import { buildSite } from "../site/build-site.js";

const entry = (more = "") =>
  `/** Dice.\n * @module dice */\n\n/** Six. */\nexport const sides = 6;\n${more}`;

const sound = {
  "package.json": '{ "name": "dice" }',
  "tsconfig.json": '{ "compilerOptions": { "lib": ["ES5"], "types": [] } }',
  "README.md": "# Home\n\n[Rules](docs/rules.md#throwing), [dice](dice/), [a file](package.json)",
  "docs/rules.md": "# Rules\n\n## Throwing\n\n[Installing](../dice/README.md#install)",
  "dice/README.md": "# dice\n\n## Install\n\n[Home](../README.md)",
  "dice/index.ts": entry(),
  "roller/README.md": "# dice-roller\n\nA command.",
  "docs/api.md": "# API reference\n\n{@link dice!sides}",
};

async function build(changes) {
  const root = scratchFolder({ ...sound, ...changes });
  const at = (path) => join(root, path);
  const contents = {
    root,
    tsconfig: at("tsconfig.json"),
    packages: [
      { name: "dice", readme: at("dice/README.md") },
      { name: "dice-roller", readme: at("roller/README.md") },
    ],
    entryPoints: [at("dice/index.ts")],
    manual: [at("docs/rules.md")],
    reference: at("docs/api.md"),
    examples: [],
  };
  const faults = await buildSite(contents, at("out"));
  return { faults, read: (path) => readFileSync(at(`out/${path}`), "utf8") };
}

test("links written for the repository lead to pages of the site", async () => {
  const { faults, read } = await build({});
  expect(faults).toEqual([]);
  expect(read("index.html")).toContain('href="documents/Rules.html#throwing"');
  expect(read("index.html")).toContain('href="modules/dice.html"');
  expect(read("documents/Rules.html")).toContain('href="../modules/dice.html#install"');
  expect(read("documents/package.json.html")).toContain("dice");
});

test("a link to a test or a bare folder leaves its words, and no page", async () => {
  const { faults, read } = await build({
    "README.md": "# Home\n\nSee [the test](dice/roll.test.ts) and [the pictures](pictures).",
    "dice/roll.test.ts": "",
    "pictures/six.svg": "<svg/>",
  });
  expect(faults).toEqual([]);
  expect(read("index.html")).toContain("See the test and the pictures.");
  expect(() => read("documents/dice_roll.test.ts.html")).toThrow("ENOENT");
});

test("an entry's page has the most used names first, and unexported types last", async () => {
  const { faults, read } = await build({
    "dice/index.ts": entry(
      "/** A face. */\ntype Face = 1 | 2;\n/** Two. */\nexport const count: Face[] = [2];",
    ),
  });
  expect(faults).toEqual([]);
  expect(read("documents/API_reference.html")).toMatch(/dice\.sides\.html"[^>]*>sides</);
  const order = read("modules/dice.html").matchAll(/<(?:h2|dt) class="[^"]*" id="([^"]*)"/g);
  expect([...order].map(([, id]) => id).join()).toBe(
    "most-used,sides,variables,count,not-exported,face",
  );
  expect(read("variables/dice.count.html")).toContain("dice.Face.html");
  expect(read("types/dice.Face.html")).toContain("cannot be imported");

  const [, packed] = read("assets/navigation.js").split('"');
  const sidebar = String(inflateSync(Buffer.from(packed, "base64")));
  expect(sidebar).toMatch(/API reference.*sides.*count.*dice-roller/);
  expect(sidebar).not.toContain("Face");
});

test("a function's page says what its parameters are, from their types or their names", async () => {
  const { faults, read } = await build({
    "dice/index.ts": entry(`/** A cube with spots. */
export interface Die {}
/** How to roll. */
interface RollOptions {
  /** How many throws. */
  times: number;
}
/** Rolls.
 * @example roll() */
export function roll(die: Die, seat: number, { times }: RollOptions) {}`),
  });
  expect(faults).toEqual([]);
  const page = read("functions/dice.roll.html");
  expect(page).toMatch(/A cube with spots.*counted from 0.*>options<.*How many throws/s);
  expect(page).not.toContain("__namedParameters");
});

test("a discriminant needs no comment", async () => {
  const shapes = '/** A throw. */\nexport type Throw = { type: "low" } | { kind: "high" };';
  const { faults } = await build({
    "dice/index.ts": entry(`${shapes}\n/** A roll. */\nexport interface Roll { type: "roll" }`),
  });
  expect(faults).toEqual([]);
});

test.each([
  [
    "an undocumented export",
    "dice/index.ts",
    entry("export const count = 2;"),
    /count.*does not have any documentation/,
  ],
  [
    "an undocumented member",
    "dice/index.ts",
    entry("/** A die. */\nexport interface Die { face: number }"),
    /Die\.face/,
  ],
  [
    "a function with no example",
    "dice/index.ts",
    entry("/** Rolls. */\nexport function roll() {}"),
    /roll has no @example/,
  ],
  [
    "a parameter that nothing describes",
    "dice/index.ts",
    entry("/** Rolls. */\nexport function roll(times: number) {}"),
    /roll does not say what times is/,
  ],
  [
    "a link to no export",
    "dice/index.ts",
    entry("/** {@link nothing} */\nexport const count = 2;"),
    /nothing/,
  ],
  ["a link to no file", "README.md", "[Gone](docs/gone.md)", /gone\.md/],
  ["a link to no heading", "README.md", "[Gone](docs/rules.md#gone)", /#gone/],
  ["a link to no heading of its own page", "README.md", "[Gone](#gone)", /broken link to #gone/],
])("%s fails the build", async (_, path, text, fault) => {
  const { faults } = await build({ [path]: text });
  expect(faults).toContainEqual(expect.stringMatching(fault));
});
