import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import ts from "typescript";
import type { Snippet } from "./snippets.js";

const options: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.NodeNext,
  verbatimModuleSyntax: true,
  jsx: ts.JsxEmit.ReactJSX,
  skipLibCheck: true,
  types: ["node"],
  typeRoots: [join(import.meta.dirname, "../node_modules/@types")],
};

/** Compiles snippets as one program, each a module that imports the built packages as a user would. */
export function compileSnippets(snippets: readonly Snippet[]) {
  // From here, Node and TypeScript both find this package's dependencies.
  const folder = mkdtempSync(join(import.meta.dirname, "../node_modules/.snippets-"));
  const pathOf = (snippet: Snippet, extension: string) =>
    join(folder, `${snippets.indexOf(snippet)}.${extension}`);

  const sourceOf = (snippet: Snippet) => pathOf(snippet, snippet.jsx ? "tsx" : "mts");

  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  for (const snippet of snippets) writeFileSync(sourceOf(snippet), snippet.code);
  const program = ts.createProgram(snippets.map(sourceOf), options);

  return {
    /** Each begins with the file and the line at fault. */
    typeErrors(snippet: Snippet): string[] {
      const source = program.getSourceFile(sourceOf(snippet));
      if (!source) throw new Error(`${snippet.file}:${snippet.line} was not compiled.`);
      return ts.getPreEmitDiagnostics(program, source).map(({ start = 0, messageText }) => {
        const line = snippet.line + source.getLineAndCharacterOfPosition(start).line;
        return `${snippet.file}:${line}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
      });
    },

    /** Rejects unless the snippet ends by itself, with no input, and with exit code 0. */
    async run(snippet: Snippet, timeout = 90_000): Promise<void> {
      const script = pathOf(snippet, "mjs");
      const asModule = { ...options, module: ts.ModuleKind.ESNext };
      writeFileSync(script, ts.transpile(snippet.code, asModule, sourceOf(snippet)));
      const running = promisify(execFile)(process.execPath, [script], {
        cwd: folder,
        timeout,
        killSignal: "SIGKILL",
      });
      running.child.stdin?.end();
      await running.catch((cause: { killed: boolean; stdout: string; stderr: string }) => {
        const fault = cause.killed ? "did not end" : `failed:\n${cause.stderr || cause.stdout}`;
        throw new Error(`${snippet.file}:${snippet.line}: the block ${fault}`);
      });
    },

    remove: () => rmSync(folder, { recursive: true }),
  };
}
