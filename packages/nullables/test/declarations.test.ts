import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const entries = ["index", "browser", "node", "ws"].map((name) =>
  fileURLToPath(new URL(`../dist/${name}.d.ts`, import.meta.url)),
);

test.each([
  ["no platform's types", ["lib.es2022.d.ts"], []],
  ["only the DOM's types", ["lib.es2022.d.ts", "lib.dom.d.ts"], []],
  ["only Node's types", ["lib.es2022.d.ts"], ["node"]],
])("the built declarations are valid with %s", (_name, lib, types) => {
  const options = { lib, types, strict: true, module: ts.ModuleKind.NodeNext };
  const program = ts.createProgram(entries, options);
  const problems = entries.flatMap((entry) =>
    program.getSemanticDiagnostics(program.getSourceFile(entry)),
  );
  expect(program.getOptionsDiagnostics()).toEqual([]);
  expect(problems.map(({ messageText }) => messageText)).toEqual([]);
});
