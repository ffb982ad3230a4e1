// The two promises, against today's built packages.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tooling/scratch";
import { afterAll, describe, expect, test } from "vitest";
import { compileSnippets } from "../../../docs/test/snippet-checks.js";
import { allSnippets } from "../../../docs/test/snippets.js";
import { upgrade, upgradeStepsIn } from "../src/upgrade-steps.js";
import { root } from "../src/workspace.js";
import { run } from "./commands.js";

const RELEASE = "0e7e09f";

const git = (...args) =>
  execFileSync("git", args, { cwd: root, encoding: "utf8" }).split("\n").filter(Boolean);

describe.concurrent("the programs in the last release's manual", () => {
  const released = scratchFolder({}, afterAll);
  git("archive", `--output=${join(released, "release.tar")}`, RELEASE);
  execFileSync("tar", ["-xf", "release.tar"], { cwd: released });

  // Versioning moves the steps from the changesets to the changelogs.
  const notes = git("ls-files", ".changeset/*.md", "packages/*/CHANGELOG.md");
  const steps = notes.flatMap((file) => upgradeStepsIn(readFileSync(join(root, file), "utf8")));

  // The docs' own tests run those that today's manual still has.
  const current = new Set(allSnippets(root).map(({ code }) => code));
  const programs = allSnippets(released)
    .filter(({ code }) => !current.has(code))
    .map((original) => [original, { ...original, code: upgrade(original.code, steps) }]);
  const compiled = compileSnippets(programs.flat());
  afterAll(compiled.remove);

  for (const [original, upgraded] of programs) {
    test(`${original.file}:${original.line}`, async () => {
      const program = compiled.typeErrors(original).length === 0 ? original : upgraded;
      expect(compiled.typeErrors(program)).toEqual([]);
      if (program.run) await compiled.run(program);
    });
  }
});

test("an upgrade step replaces its text however that is wrapped, and adds its import", () => {
  const steps = upgradeStepsIn('```diff\n+ import { b } from "x";\n- f({ a\n+ f({ b, a\n```');
  expect(upgrade("f({\n  a });", steps)).toBe('import { b } from "x";\nf({ b, a });');
  expect(upgrade("g({ a });", steps)).toBe("g({ a });");
});

describe("what every release stored", () => {
  const fixtures = [":(glob)**/fixtures/**", ":!packages/release-checks", ":!*README.md"];

  test("is kept as fixtures that have not changed", () => {
    const changes = ["diff", "--name-only", "--no-renames", "--diff-filter=MD", RELEASE];
    expect(git(...changes, "--", ...fixtures)).toEqual([]);
  });

  const packageOf = (file) => file.split("/").slice(0, 2).join("/");
  const packages = [...new Set(git("ls-files", "--", ...fixtures).map(packageOf))];

  test.each(packages)("opens in %s", { timeout: 10 * 60_000 }, async (folder) => {
    const tests = git("grep", "-l", "fixtures/", "--", `${folder}/*.test.ts`, ":!*.slow.test.ts");
    expect(tests).not.toEqual([]);
    const cwd = join(root, folder);
    await run(cwd, "pnpm", "exec", "vitest", "run", ...tests.map((file) => join(root, file)));
  });
});
