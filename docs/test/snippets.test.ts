// The blocks import each package's dist, as a user's program would.
import { afterAll, describe, expect, test } from "vitest";
import { root } from "../site/contents.js";
import { compileSnippets } from "./snippet-checks.js";
import { allSnippets, extractSnippets } from "./snippets.js";

const fenced = (code, info = "ts") => `\`\`\`${info}\n${code}\n\`\`\`\n`;
const page = (code) => extractSnippets("page.md", `# Title\n\n${fenced(code)}`)[0];
const broken = {
  mistyped: page('import { createGoose } from "goose-rules";\ncreateGoose({ players: 2 });'),
  throwing: page('import { createGoose } from "goose-rules";\ncreateGoose({ players: [] });'),
  borrowing: page("createGoose;"),
  endless: page("setInterval(() => {}, 1000);"),
};

const snippets = allSnippets(root);
const compiled = compileSnippets([...snippets, ...Object.values(broken)]);
afterAll(compiled.remove);

describe.concurrent("the docs' code", () => {
  for (const snippet of snippets) {
    test(`${snippet.file}:${snippet.line}`, async () => {
      expect(compiled.typeErrors(snippet)).toEqual([]);
      if (snippet.run) await compiled.run(snippet);
    });
  }
});

describe("the check", () => {
  test("covers READMEs, the manual and comments", () => {
    expect(snippets.map(({ file }) => file)).toEqual(
      expect.arrayContaining([
        "packages/nullables/README.md",
        "docs/testing-with-nullables.md",
        "packages/goose-rules/src/goose.ts",
      ]),
    );
  });

  test("names the line of a type error", () => {
    expect(compiled.typeErrors(broken.mistyped)).toEqual([
      expect.stringMatching(/^page\.md:5: Type 'number'/),
    ]);
  });

  test("lets no block use another's imports", () => {
    expect(compiled.typeErrors(broken.borrowing)).toEqual([
      "page.md:4: Cannot find name 'createGoose'.",
    ]);
  });

  test("fails a block that throws", async () => {
    expect(compiled.typeErrors(broken.throwing)).toEqual([]);
    await expect(compiled.run(broken.throwing)).rejects.toThrow(/^page\.md:4: [^]*players/);
  });

  test("fails a block that does not end", async () => {
    await expect(compiled.run(broken.endless, 300)).rejects.toThrow(
      "page.md:4: the block did not end",
    );
  });
});

describe("extracting", () => {
  test("strips the margin of a comment or a list", () => {
    const text =
      "/**\n * ```ts\n * a;\n *\n *   b;\n * ```\n */\n- item\n  ```ts no-run\n  c;\n  ```";
    expect(extractSnippets("file", text)).toEqual([
      { file: "file", line: 3, code: "a;\n\n  b;", run: true },
      { file: "file", line: 10, code: "c;", run: false },
    ]);
  });

  test("passes over other languages", () => {
    expect(extractSnippets("file", fenced("npm test", "sh") + fenced("text", ""))).toEqual([]);
  });

  test("refuses an unknown flag and an open block", () => {
    expect(() => extractSnippets("file", fenced("a;", "ts norun"))).toThrow(
      "file:1: the only flag",
    );
    expect(() => extractSnippets("file", "\n```ts\na;")).toThrow(
      "file:2: the block is never closed",
    );
  });
});
