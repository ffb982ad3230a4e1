import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";

/** A block of TypeScript in the docs. */
export interface Snippet {
  readonly file: string;
  /** Of its first line of code, counted from 1. */
  readonly line: number;
  readonly code: string;
  readonly run: boolean;
  readonly jsx?: boolean;
}

/** A fence may stand in a list, a quotation or a comment. What precedes it is the block's margin. */
const OPENING = /^([\s>*]*)(`{3,})(\w*)(.*)$/;

export function extractSnippets(file: string, text: string): Snippet[] {
  const lines = text.split(/\r?\n/);
  const snippets: Snippet[] = [];
  for (let index = 0; index < lines.length; index++) {
    const opening = OPENING.exec(lines[index]);
    if (!opening) continue;
    const [, margin, fence, language, rest] = opening;
    const line = index + 2;
    const body = lines.slice(index + 1).map((text) => text.slice(margin.length));
    const length = body.findIndex((text) => text.trim() === fence);
    if (length < 0) throw new Error(`${file}:${line - 1}: the block is never closed.`);
    index += length + 1;

    if (!["ts", "typescript", "tsx"].includes(language)) continue;
    const flag = rest.trim();
    if (flag !== "" && flag !== "no-run") {
      throw new Error(`${file}:${line - 1}: the only flag is no-run, not ${flag}.`);
    }
    snippets.push({
      file,
      line,
      code: body.slice(0, length).join("\n"),
      run: flag === "",
      ...(language === "tsx" && { jsx: true }),
    });
  }
  return snippets;
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(\.git|\.turbo|node_modules|dist|fixtures)$/.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : [path];
    });
}

const DOCUMENTED = /(^|\/)README\.md$|^docs\/[^/]+\.md$|^packages\/[^/]+\/src\/.+(?<!\.test)\.ts$/;

/** The blocks of every README, every page of the manual and every package's comments. */
export function allSnippets(root: string): Snippet[] {
  return filesUnder(root)
    .map((path) => relative(root, path).replaceAll("\\", "/"))
    .filter((file) => DOCUMENTED.test(file))
    .flatMap((file) => extractSnippets(file, readFileSync(join(root, file), "utf8")));
}
