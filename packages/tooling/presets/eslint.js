import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const games = ["goose-rules", "battleship-rules", "trumps-rules", "ghost-door"];
const testFiles = ["**/*.test.*", "**/*.test-d.ts", "**/test/**"];

const mocks = ["mock", "doMock", "fn", "spyOn", "stubGlobal", "useFakeTimers"].map((property) => ({
  object: "vi",
  property,
  message: "Test with nullables, not mocks.",
}));

const impureGlobals = [
  ...["Date", "performance", "setTimeout", "setInterval", "queueMicrotask", "crypto", "Intl"],
  ...["console", "process", "fetch", "require", "window", "document", "globalThis", "self"],
];

const moduleLevel = ":matches(Program, Program > ExportNamedDeclaration) > VariableDeclaration";

/**
 * @param {string} libraries - A pattern for those that may be imported, beside the core.
 * @returns {["error", object]}
 */
function onlyImports(libraries) {
  const regex = `^(?!\\.|game-rules-core|${libraries})|^(\\.\\./)+[^.].*/src/`;
  return ["error", { patterns: [{ regex, message: "Rules import only the core and zod." }] }];
}

const pureRules = defineConfig({
  files: [`packages/{game-rules-core,${games.join(",")}}/src/**/*.ts`],
  ignores: testFiles,
  rules: {
    "no-restricted-globals": ["error", ...impureGlobals],
    "no-restricted-properties": [
      "error",
      { object: "Math", property: "random", message: "Take a Random." },
    ],
    "no-restricted-imports": onlyImports("zod/|fast-check$"),
    "no-restricted-syntax": [
      "error",
      { selector: `${moduleLevel}[kind!='const']`, message: "No module-level mutable state." },
      {
        selector: `${moduleLevel} > VariableDeclarator > :matches(NewExpression, ArrayExpression[elements.length=0], ObjectExpression[properties.length=0])`,
        message: "No module-level mutable state.",
      },
      { selector: "ImportExpression", message: "Rules load nothing at run time." },
    ],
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
  pureRules,
  {
    files: ["packages/trumps-rules/src/decks/*.ts"],
    ignores: testFiles,
    rules: { "no-restricted-imports": onlyImports("zod/|papaparse$") },
  },
  {
    files: ["packages/nullables/src/**"],
    rules: { "no-restricted-imports": ["error", "game-rules-core", ...games] },
  },
);
