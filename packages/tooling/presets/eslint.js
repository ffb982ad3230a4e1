import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { noImportCircles } from "./no-import-circles.js";

const games = ["goose-rules", "battleship-rules", "trumps-rules", "ghost-door"];
const testFiles = ["**/*.test.*", "**/*.test-d.ts", "**/test/**"];

const mocks = ["mock", "doMock", "fn", "spyOn", "stubGlobal", "useFakeTimers"].map((property) => ({
  object: "vi",
  property,
  message: "Test with nullables, not mocks.",
}));

const timers = ["setTimeout", "setInterval", "queueMicrotask"];
const impureGlobals = [
  ...["Date", "performance", "crypto", "Intl", "structuredClone"],
  ...["console", "process", "fetch", "require", "window", "document", "globalThis", "self"],
];

/**
 * @param {string[]} libraries
 * @returns {import("eslint").Linter.RulesRecord}
 */
function importsOnly(...libraries) {
  const allowed = ["game-rules-core", "zod", "fast-check", ...libraries];
  const regex = `^(?!\\.|(${allowed.join("|")})(/|$))|^zod$|^(\\.\\./)+[^.].*/src/`;
  const message = `Here, import only ${allowed.join(", ").replace("zod", "zod/mini")}.`;
  return { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] };
}

/** The compiler's `lib` keeps out the language's built-ins that React Native lacks, but not these. */
const missingInReactNative = [
  { property: "throwIfAborted" },
  { object: "AbortSignal", property: "any" },
  { object: "AbortSignal", property: "timeout" },
].map((use) => ({ ...use, message: "React Native does not have this." }));

const moduleLevel = ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration";

const pureRules = defineConfig({
  files: [`packages/{game-rules-core,game-rules-rooms,${games.join(",")}}/src/**/*.ts`],
  ignores: testFiles,
  rules: {
    "no-restricted-globals": ["error", ...impureGlobals, ...timers],
    "no-restricted-properties": [
      "error",
      { object: "Math", property: "random", message: "Take a Random." },
      ...missingInReactNative,
    ],
    ...importsOnly(),
    "no-restricted-syntax": [
      "error",
      { selector: `${moduleLevel}[kind!='const']`, message: "No module-level mutable state." },
      {
        // A WeakMap is allowed as a cache of what can be worked out from its immutable keys.
        selector: `${moduleLevel} > VariableDeclarator > :matches(NewExpression[callee.name!='WeakMap'], ArrayExpression[elements.length=0], ObjectExpression[properties.length=0])`,
        message: "No module-level mutable state.",
      },
      { selector: "ImportExpression", message: "Rules load nothing at run time." },
    ],
  },
});

/** @type {{ folder: string, rules: import("eslint").Linter.RulesRecord }[]} */
const impureFolders = [
  {
    folder: "trumps-rules/src/decks",
    rules: importsOnly("papaparse", "fflate", "htmlparser2", "numfmt", "@exodus/bytes"),
  },
  { folder: "game-rules-rooms/src/host", rules: importsOnly("@noble/hashes") },
  {
    folder: "game-rules-rooms/src/sql",
    rules: {
      ...importsOnly("kysely", "libsql", "pg", "node:[a-z_]+"),
      "no-restricted-globals": ["error", ...impureGlobals.filter((name) => name !== "Date")],
      // It loads only the driver that the URL asks for.
      "no-restricted-syntax": "off",
    },
  },
  {
    folder: "game-rules-rooms/src/workers",
    rules: {
      ...importsOnly("node:[a-z_]+"),
      "no-restricted-globals": ["error", ...impureGlobals],
    },
  },
];
const exceptionsToPurity = impureFolders.map(({ folder, rules }) => ({
  files: [`packages/${folder}/**/*.ts`],
  ignores: testFiles,
  rules,
}));

/** One statement for each module: `import { a, type B }`, or `import type { B }` if all are types. */
const imports = defineConfig({
  plugins: {
    local: { rules: { "no-import-circles": noImportCircles } },
  },
  rules: {
    "local/no-import-circles": "error",
    "no-duplicate-imports": "error",
    "@typescript-eslint/no-import-type-side-effects": "error",
  },
});

export default defineConfig(
  globalIgnores(["**/dist/", "**/.turbo/", "**/coverage/"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      // The type checker knows each package's globals.
      "no-undef": "off",
      eqeqeq: "error",
      "no-restricted-properties": ["error", ...mocks],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/src/**/*.{ts,tsx}"],
    ignores: testFiles,
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  imports,
  pureRules,
  exceptionsToPurity,
  {
    files: ["packages/nullables/src/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["game-rules-*", ...games] }] },
  },
  {
    files: ["packages/nullables/src/**"],
    ignores: [...testFiles, "packages/nullables/src/{node,ws}/**"],
    rules: { "no-restricted-properties": ["error", ...missingInReactNative] },
  },
);
